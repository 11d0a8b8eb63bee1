//! The command line. Each flag is also a variable, such as `BLOB_ISLAND_PORT`.

use std::{
    net::{IpAddr, Ipv4Addr},
    path::PathBuf,
    time::Duration,
};

use blob_island::{Config, PublicUrl};
use clap::{Args, Parser, Subcommand, builder::BoolishValueParser, value_parser};

/// A party-game server: open /tv on a big screen, and friends join from their phones.
#[derive(Parser)]
#[command(name = "blob-island", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server (the default)
    Serve(Serve),
}

#[derive(Args)]
pub struct Serve {
    /// The IP address to listen on
    #[arg(long, env = "BLOB_ISLAND_HOST", default_value_t = Config::default().listen.ip(), value_parser = host)]
    host: IpAddr,
    /// The port to listen on; 0 picks a free one
    #[arg(long, env = "BLOB_ISLAND_PORT", default_value_t = Config::default().listen.port())]
    port: u16,
    /// The address in the QR code, such as https://party.example.org [default: worked out]
    #[arg(long, env = "BLOB_ISLAND_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// How long to keep a room that nobody is connected to
    #[arg(long, env = "BLOB_ISLAND_ABANDON_AFTER", value_name = "SECONDS")]
    #[arg(default_value_t = Config::default().abandon_after.as_secs(), value_parser = value_parser!(u64).range(1..=604_800))]
    abandon_after: u64,
    /// The folder for stored data (rooms live in memory, so nothing is written there)
    #[arg(long, env = "BLOB_ISLAND_DATA_DIR", value_name = "FOLDER")]
    data_dir: Option<PathBuf>,
    /// Lift per-address limits, for load tests (there are none to lift)
    #[arg(long, env = "BLOB_ISLAND_NO_ADDRESS_LIMITS", value_parser = BoolishValueParser::new())]
    no_address_limits: bool,
}

impl Serve {
    pub fn into_config(self) -> Config {
        let mut config = Config::default();
        config.listen = (self.host, self.port).into();
        config.public_url = self.public_url;
        config.abandon_after = Duration::from_secs(self.abandon_after);
        config
    }
}

/// Reads the arguments, or gives one line that says what is wrong with them. Exits after `--help` or `--version`.
pub fn parse() -> Result<Serve, String> {
    match Cli::try_parse() {
        Ok(Cli { command: Some(Command::Serve(serve)), .. } | Cli { command: None, serve }) => Ok(serve),
        Err(error) if error.use_stderr() => {
            let text = error.to_string();
            let mut lines = text.lines().map(str::trim);
            let cause = lines.next().unwrap_or_default().trim_start_matches("error: ");
            let tip = lines.find_map(|line| line.strip_prefix("tip: ")).unwrap_or("see --help");
            Err(format!("{cause} ({tip})"))
        }
        Err(help) => help.exit(),
    }
}

fn host(text: &str) -> Result<IpAddr, &'static str> {
    match text.trim_matches(['[', ']']) {
        "localhost" => Ok(Ipv4Addr::LOCALHOST.into()),
        address => address.parse().map_err(|_| "expected an IP address, such as 0.0.0.0"),
    }
}
