//! A PostgreSQL server of the test's own, on loopback.

use std::{
    net::TcpListener,
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    path::PathBuf,
    process::{Child, Command, Stdio},
    time::Duration,
};

use tempfile::TempDir;

use crate::{Signal, signal};

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

/// Stops when it is dropped.
pub struct Database {
    /// Its port.
    pub port: u16,
    folder: TempDir,
    server: Option<Child>,
}

impl Database {
    /// An empty one, running.
    pub fn start() -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut database = Self { port, folder: TempDir::new().unwrap(), server: None };
        if database.folder.path().metadata().unwrap().uid() == 0 {
            chown(database.folder.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let options = ["--no-sync", "--auth=trust", "--username=blob", "--encoding=UTF8", "--locale=C"];
        let made = database.as_its_owner("initdb").args(options).output().expect("PostgreSQL is installed");
        assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
        database.restart();
        database
    }

    /// What `--database-url` takes.
    pub fn url(&self) -> String {
        format!("postgres://blob@127.0.0.1:{}/postgres", self.port)
    }

    /// Ends it without a checkpoint or a goodbye.
    pub fn crash(&mut self) {
        if let Some(mut server) = self.server.take() {
            signal(&server, Signal::QUIT);
            server.wait().unwrap();
        }
    }

    /// Starts it again, and waits until it answers.
    pub fn restart(&mut self) {
        let options = ["-h", "127.0.0.1", "-k", "", "-p", &self.port.to_string()];
        self.server = Some(self.as_its_owner("postgres").args(options).stderr(Stdio::null()).spawn().unwrap());
        let answers = |_| {
            std::thread::sleep(Duration::from_millis(100));
            self.psql(&["-c", "SELECT"]).is_ok()
        };
        assert!((0..600).any(answers), "PostgreSQL did not start");
    }

    /// The rows of an answer, a line each, with `|` between the columns.
    pub fn query(&self, sql: &str) -> String {
        self.psql(&["-c", sql]).unwrap()
    }

    /// What `psql` prints, or its complaint.
    pub fn psql(&self, arguments: &[&str]) -> Result<String, String> {
        let output =
            Command::new(program("psql")).args(["-XAtq", "-vON_ERROR_STOP=1", &self.url()]).args(arguments).output();
        let (output, text) = (output.unwrap(), |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().to_owned());
        if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
    }

    fn as_its_owner(&self, name: &str) -> Command {
        let (mut command, folder) = (Command::new(program(name)), self.folder.path());
        command.arg("-D").arg(folder).current_dir("/").uid(folder.metadata().unwrap().uid());
        command
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.crash();
    }
}

/// Debian keeps the server's programs off the path.
fn program(name: &str) -> PathBuf {
    let versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    versions
        .map(|version| version.path().join("bin").join(name))
        .filter(|path| path.exists())
        .max()
        .unwrap_or(name.into())
}
