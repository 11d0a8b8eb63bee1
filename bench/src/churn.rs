//! The memory that is left after many rooms have come and gone.

use std::{thread::sleep, time::Duration};

use anyhow::Result;

use crate::{
    Options, dialect, report,
    server::{Kind, Server},
};

/// Long enough for all of the rooms to be there at once.
const ABANDON_AFTER: &str = "60";
/// The server clears up every few seconds.
const SETTLING: Duration = Duration::from_secs(25);
const OPENERS: usize = 50;

pub fn measure(options: &Options) -> Result<()> {
    let (rooms, flags) =
        (options.rooms.unwrap_or(20_000), ["--abandon-after", ABANDON_AFTER, "--max-rooms", "1000000"]);
    let server = &Server::start(options, Kind::BlobIsland, 0, &flags)?;
    let idle_anonymous_mib = server.anonymous_mib()?;
    let visit =
        |number| dialect::open_room(server, number, "island").and_then(|(_tv, code)| dialect::join(server, &code, 0));
    std::thread::scope(|scope| {
        let opener = || (0..rooms / OPENERS).try_for_each(|number| visit(number).map(drop));
        let openers = Vec::from_iter((0..OPENERS).map(|_| scope.spawn(opener)));
        openers.into_iter().try_for_each(|opener| opener.join().expect("an opener does not panic"))
    })?;
    let (most_rooms, most_mib) = (server.metric("rooms")?, server.resident_mib()?);
    while server.metric("rooms")? > 0.0 {
        sleep(Duration::from_secs(1));
    }
    sleep(SETTLING);
    let figures = vec![
        ("Idle MiB", server.idle_mib),
        ("Idle, without the program's own file", idle_anonymous_mib),
        ("Rooms at once", most_rooms),
        ("MiB with those", most_mib),
        ("MiB after they have gone", server.resident_mib()?),
        ("After, without the program's own file", server.anonymous_mib()?),
    ];
    report::print("Rooms with a TV and a phone", [rooms], &[figures]);
    Ok(())
}
