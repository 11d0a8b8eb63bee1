//! The subcommands that are not `serve`. All but `migrate` and `restore` work beside a running server.

mod backup;
mod export;
mod pack;

use std::{
    io::{self, Read, Write},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream},
    path::Path,
    time::Duration,
};

use blob_games::{Ticks, arcade::Replay};
use blob_island::store::{DatabaseUrl, PlayerId, Postgres, Sqlite, Store};
use tokio::runtime::Runtime;

pub use self::{
    backup::{back_up, restore},
    export::export,
    pack::{check_pack, print_built_in_pack},
};
use crate::commands::cli::Location;

/// Far above the largest replay that the rules allow, however it is indented.
const LARGEST_REPLAY: u64 = 32 << 20;
const HEALTH_PATIENCE: Duration = Duration::from_secs(3);

pub fn replay(file: &Path, at: Option<u32>) -> Result<(), String> {
    let (name, bytes) = read_input(file, LARGEST_REPLAY)?;
    if bytes.len() as u64 > LARGEST_REPLAY {
        return Err(format!("{name} is not a replay: it is larger than any can be"));
    }
    // Windows PowerShell writes UTF-16 when a download is redirected to a file.
    let (text, _, false) = encoding_rs::UTF_8.decode(&bytes) else {
        return Err(format!("{name} is not a replay: it is not text"));
    };
    let replay = Replay::parse(&text).map_err(|why| format!("{name} is not a replay: {why}"))?;
    say(serde_json::to_string(&replay.verdict(at.map(Ticks))).expect("a verdict is plain JSON"))
}

/// What to call a `file`, which may be `-`, and its bytes. Of one that is larger than `most`, there is one byte more.
fn read_input(file: &Path, most: u64) -> Result<(String, Vec<u8>), String> {
    let (name, source): (_, io::Result<Box<dyn Read>>) = match file.to_str() {
        Some("-") => ("standard input".into(), Ok(Box::new(io::stdin()))),
        _ => (file.display().to_string(), std::fs::File::open(file).map(|file| Box::new(file) as _)),
    };
    let mut bytes = Vec::new();
    let read = source.and_then(|source| source.take(most + 1).read_to_end(&mut bytes));
    read.map_err(|error| format!("cannot read {name}: {error}"))?;
    Ok((name, bytes))
}

pub fn check_health(mut address: SocketAddr) -> Result<(), String> {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    let ask = || {
        let (mut stream, mut status) = (TcpStream::connect_timeout(&address, HEALTH_PATIENCE)?, [0; 12]);
        stream.set_read_timeout(Some(HEALTH_PATIENCE))?;
        stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
        stream.read_exact(&mut status)?;
        status.ends_with(b" 200").then_some(()).ok_or_else(|| io::Error::other("something else is there"))
    };
    ask().map_err(|error| format!("no server answers at {address}: {error}"))
}

pub fn migrate(location: &Location) -> Result<(), String> {
    let url = location.database.as_ref().ok_or("name the database to copy into with --database-url")?;
    open_file(&location.folder)?;
    let (runs, rooms) =
        connect(url)?.import(&location.folder).map_err(|error| format!("nothing was copied: {error}"))?;
    say(format!("Copied the store. Runs: {runs}. Saved rooms: {rooms}"))
}

pub fn remove_run(location: &Location, run: &str) -> Result<(), String> {
    match open(location)?.remove_run(run).map_err(|error| format!("cannot remove it: {error}"))? {
        true => say("Removed 1 run".into()),
        false => Err(format!("there is no run {run:?}")),
    }
}

/// `id` is a player's, or that of any of their runs.
pub fn remove_player(location: &Location, id: &str) -> Result<(), String> {
    let store = open(location)?;
    let player = store.replay(id).map(|run| run.map_or_else(|| PlayerId(id.into()), |run| run.player));
    match player
        .and_then(|player| store.remove_player(&player))
        .map_err(|error| format!("cannot remove them: {error}"))?
    {
        0 => Err(format!("there is no player or run {id:?}")),
        1 => say("Removed 1 run".into()),
        runs => say(format!("Removed {runs} runs")),
    }
}

fn open(location: &Location) -> Result<Box<dyn Store>, String> {
    Ok(match &location.database {
        Some(url) => Box::new(connect(url)?),
        None => Box::new(open_file(&location.folder)?),
    })
}

fn connect(url: &DatabaseUrl) -> Result<Postgres, String> {
    let runtime = Runtime::new().map_err(|error| format!("cannot start: {error}"))?;
    runtime.block_on(Postgres::open(url)).map_err(|error| format!("cannot open the database: {error}"))
}

/// A mistyped folder must not become a new, empty store.
fn open_file(folder: &Path) -> Result<Sqlite, String> {
    if !Sqlite::path(folder).exists() {
        return Err(format!("there is no store in {}; name the server's folder with --data-dir", folder.display()));
    }
    Sqlite::open(folder).map_err(|error| format!("cannot open the store: {error}"))
}

fn say(line: String) -> Result<(), String> {
    writeln!(io::stdout(), "{line}").map_err(|error| format!("cannot write: {error}"))
}
