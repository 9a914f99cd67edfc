//! `thymos studio`: the report's page, served to one browser and replayed as the profile changes.
//!
//! The page holds the text being edited and its history. The server only watches the files that the
//! command line named, replays what it is sent, and saves.

mod api;
mod gate;
mod parsed;
mod profile_file;
mod shelf;
mod sliders;

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};

use oxhttp::Server;

use crate::arguments::StudioArguments;
use crate::failure::{Failure, printable, warn};
use crate::report::{self, Extension};
use api::Studio;
use gate::Gate;
use profile_file::ProfileFile;
use shelf::Shelf;

const BENCH: Extension = Extension {
    policy: "connect-src 'self'",
    markup: include_str!("../../report/studio/bench.html"),
    style: include_str!("../../report/studio/bench.css"),
    script: concat!(
        include_str!("../../report/studio/server.js"),
        include_str!("../../report/studio/draft.js"),
        include_str!("../../report/studio/editor.js"),
        include_str!("../../report/studio/sliders.js"),
        include_str!("../../report/studio/summary.js"),
        include_str!("../../report/studio/logs.js"),
        include_str!("../../report/studio/file.js"),
        include_str!("../../report/studio/replay.js"),
        include_str!("../../report/studio/main.js"),
    ),
};

pub fn run(arguments: &StudioArguments, out: &mut impl Write) -> Result<(), Failure> {
    let (file, profile) = ProfileFile::open(&arguments.profile, &arguments.logs)?;
    let shelf = Shelf::open(&arguments.logs, &arguments.reading, &profile)?;
    let saving_to = printable(&file.name());
    let studio = Studio::new(report::page_with(&BENCH), file, shelf);

    let port = match arguments.port {
        0 => free_port().map_err(|error| cannot_listen(0, &error))?,
        chosen => chosen,
    };
    let gate = Gate::new(port)?;
    let address = gate.address();
    let server = Server::new(move |request| gate.pass(request, |call| studio.answer(call)))
        .bind((Ipv4Addr::LOCALHOST, port))
        .spawn()
        .map_err(|error| cannot_listen(port, &error))?;

    let greeting = format!("{address}\nSave writes {saving_to}. Ctrl+C stops the studio.\n");
    out.write_all(greeting.as_bytes())?;
    out.flush()?;
    if !arguments.no_open
        && let Err(error) = open::that_detached(&address)
    {
        warn(&format!(
            "no browser could be started ({error}); open the address above"
        ));
    }
    Ok(server.join()?)
}

/// The server cannot say which port it was given, so the system is asked for one beforehand.
fn free_port() -> io::Result<u16> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    Ok(listener.local_addr()?.port())
}

fn cannot_listen(port: u16, error: &io::Error) -> Failure {
    Failure::Input(match error.kind() {
        io::ErrorKind::AddrInUse => {
            format!("port {port} is in use; choose another, or leave --port out for a free one")
        }
        _ => format!("cannot listen on port {port}: {error}"),
    })
}
