//! The `blob-island` command.

mod cli;
mod loadtest;
mod tools;

use std::{
    io::{self, ErrorKind, IsTerminal, Write},
    net::SocketAddr,
    process::ExitCode,
};

use blob_island::{
    Config, Server,
    store::{Day, Ladder},
};
use tracing_subscriber::EnvFilter;

use self::cli::{Command, LogFormat, Remove};

fn main() -> ExitCode {
    let done = match cli::parse() {
        Err(why) => return fail(2, &why),
        Ok((Command::Serve(flags), store)) => {
            start_log(flags.log_format);
            serve(flags.into_config(store))
        }
        Ok((Command::Replay { file, at }, _)) => tools::replay(&file, at),
        Ok((Command::Loadtest(plan), _)) => loadtest::run(plan),
        Ok((Command::Health(listen), _)) => tools::check_health(listen.address()),
        Ok((Command::Backup { file }, store)) => tools::back_up(&store, &file),
        Ok((Command::Restore { file }, store)) => tools::restore(&store, &file),
        Ok((Command::Migrate, store)) => tools::migrate(&store),
        Ok((Command::Export { board, period, day, bom }, store)) => {
            tools::export(&store, Ladder::new(board, period, day.unwrap_or(Day::of(jiff::Timestamp::now()))), bom)
        }
        Ok((Command::Remove(Remove::Run { id }), store)) => tools::remove_run(&store, &id),
        Ok((Command::Remove(Remove::Player { id }), store)) => tools::remove_player(&store, &id),
    };
    done.map_or_else(|why| fail(1, &why), |()| ExitCode::SUCCESS)
}

fn fail(status: u8, why: &str) -> ExitCode {
    eprintln!("blob-island: {why}");
    ExitCode::from(status)
}

fn start_log(format: LogFormat) {
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new("info"));
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(io::stderr);
    match format {
        LogFormat::Text => log.with_ansi(io::stderr().is_terminal()).init(),
        LogFormat::Json => log.json().flatten_event(true).with_span_list(false).init(),
    }
}

fn serve(config: Config) -> Result<(), String> {
    // Some systems start a process with 256 sockets, which one large party would use up.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    let runtime = blob_island::runtime().map_err(|error| format!("cannot start: {error}"))?;
    let served = runtime.block_on(run_server(config));
    // A store that hangs must not keep the process from ending.
    runtime.shutdown_background();
    served
}

async fn run_server(config: Config) -> Result<(), String> {
    let (listen, has_database) = (config.listen, config.database_url.is_some());
    let server = Server::bind(config).await.map_err(|error| explain(listen, has_database, &error))?;
    let stop = stop_signal().map_err(|error| format!("cannot watch for signals: {error}"))?;
    // A closed standard output is no reason to end a party.
    let _ = io::stdout().write_all(greeting(&server).as_bytes());
    server.run(stop).await.map_err(|error| format!("stopped, but {error}"))
}

fn explain(listen: SocketAddr, has_database: bool, error: &io::Error) -> String {
    let (host, port) = (listen.ip(), listen.port());
    match error.kind() {
        ErrorKind::AddrInUse => {
            format!("port {port} is already in use. Stop what is using it, or choose another with --port.")
        }
        ErrorKind::PermissionDenied => format!("this user may not listen on port {port}. Choose another with --port."),
        ErrorKind::AddrNotAvailable => format!("{host} is not an address of this machine. Choose another with --host."),
        ErrorKind::InvalidInput => format!("{error}. Choose another with --metrics-listen."),
        ErrorKind::Other if has_database => format!("{error}. Check --database-url."),
        ErrorKind::Other => format!("{error}. To use another folder, name it with --data-dir."),
        ErrorKind::InvalidData => format!("{error}. Check --tls-cert and --tls-key."),
        _ => format!("cannot listen on {listen}: {error}"),
    }
}

fn greeting(server: &Server) -> String {
    let listening = server.local_addr();
    let (tv, phones) = match server.public_url() {
        Some(url) => (format!("{url}/tv"), format!("{url}/join")),
        None if listening.ip().is_loopback() => {
            (format!("http://{listening}/tv"), "phones cannot reach a loopback address; leave out --host".to_owned())
        }
        None => (
            format!("http://localhost:{}/tv", listening.port()),
            "at the address that the TV shows or asks for; set it with --public-url".to_owned(),
        ),
    };
    let metrics = server.metrics_addr().map(|address| format!("  Metrics:          http://{address}/metrics\n"));
    let addresses = format!("  Open on the TV:   {tv}\n  Join from phones: {phones}\n{}", metrics.unwrap_or_default());
    format!("Blob Island is listening on http://{listening}\n\n{addresses}\n")
}

/// Registered before the greeting is printed, so that a signal sent on seeing it is never missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
