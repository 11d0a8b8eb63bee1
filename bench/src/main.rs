//! Measures Blob Island beside other servers, on Linux with two cores or more. Each server has the first core, and this
//! generator the second. Everything stays on loopback. `docs/performance.md` explains the figures.

mod churn;
mod crowd;
mod devices;
mod dialect;
mod floor;
mod play;
mod quiz;
mod report;
mod server;
mod steering;

use std::{path::PathBuf, time::Duration};

use anyhow::Result;
use clap::{Parser, ValueEnum};

use self::server::Kind;

#[derive(Parser)]
struct Options {
    #[arg(required = true)]
    workloads: Vec<Workload>,
    /// The server to measure
    #[arg(long, env = "BLOB_ISLAND")]
    program: PathBuf,
    /// Only these servers, where a workload has several
    #[arg(long, value_delimiter = ',')]
    servers: Vec<Kind>,
    /// How often the servers take turns. A figure is the median of its turns
    #[arg(long, default_value_t = 5)]
    turns: usize,
    /// In place of a workload's own number of rooms
    #[arg(long)]
    rooms: Option<usize>,
    /// How long a turn of steering is measured for. Slower workloads take a multiple of it
    #[arg(long, default_value_t = 6)]
    seconds: u64,
    /// An empty PostgreSQL database, for `nodes` and `postgres`
    #[arg(long, env = "DATABASE_URL")]
    database_url: Option<String>,
    /// `cargo bench` passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Workload {
    /// Rooms of six who steer
    Six,
    /// Rooms of sixteen who steer
    Sixteen,
    /// Quizzes for 500
    Quiz,
    /// How soon a tap reaches the TV
    Taps,
    /// What ten times the audience costs
    Crowd,
    /// Memory after 20,000 rooms
    Churn,
    /// Bots that play each game
    Play,
    /// The TV's stream in each mission
    Missions,
    /// One node and two
    Nodes,
    /// As many rooms as one core holds, on PostgreSQL
    Postgres,
}

impl Options {
    fn span(&self, multiple: u32) -> Duration {
        Duration::from_secs(self.seconds) * multiple
    }

    fn among(&self, kinds: &[Kind]) -> Vec<Kind> {
        kinds.iter().copied().filter(|kind| self.servers.is_empty() || self.servers.contains(kind)).collect()
    }
}

fn main() -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    if let Ok(players) = std::env::var(floor::PLAYERS) {
        return floor::serve(std::env::var("PORT")?.parse()?, players.parse()?);
    }
    let options = &Options::parse();
    options.workloads.iter().try_for_each(|workload| match workload {
        Workload::Six => steering::compare(options, 6, 100),
        Workload::Sixteen => steering::compare(options, 16, 50),
        Workload::Quiz => quiz::compare(options),
        Workload::Taps => steering::compare_taps(options),
        Workload::Crowd => crowd::compare(options),
        Workload::Churn => churn::measure(options),
        Workload::Play => play::games(options),
        Workload::Missions => play::missions(options),
        Workload::Nodes => play::nodes(options),
        Workload::Postgres => play::postgres(options),
    })
}
