//! The `blob-island` command.

mod commands;

fn main() -> std::process::ExitCode {
    commands::run()
}
