//! `mdl preview`

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use mdl_loopback::{FileHost, Loopback};
use mdl_workspace::Workspace;
use signal_hook::consts::signal;

use crate::failure::{Failure, Status};
use crate::input::is_dash;
use crate::opening::FromArg;
use crate::terminal;
use crate::unsaved::keep_unsaved_changes;

/// How often the file and the parent process are looked at.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

const ENDING_SIGNALS: &[i32] = &[
    signal::SIGINT,
    signal::SIGTERM,
    #[cfg(unix)]
    signal::SIGHUP,
];

#[derive(Debug, clap::Args)]
#[command(after_help = "\
The page follows the file on disk, and paints it if it is MDL. The first line of stdout is its URL.

Examples:
  mdl preview spiral.maze
  mdl preview new.maze       Start a maze that does not exist yet")]
pub struct Args {
    /// A maze in any format
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// The port on 127.0.0.1 [default: a free one]
    #[arg(long, default_value_t = 0, hide_default_value = true)]
    port: u16,
    /// Only print the URL, and open no browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    from: FromArg,
}

pub fn run(args: &Args, workspace: &Workspace) -> Result<Status, Failure> {
    if is_dash(&args.file) {
        return Err(Failure::new(
            "`preview` follows a file, so it cannot read stdin",
        ));
    }
    workspace.project_of(Some(&args.file))?;
    let ending = Ending::watch()?;
    let host = FileHost::open(
        &args.file,
        args.from.from,
        args.from.hints(),
        workspace.clone(),
    );
    let host = Arc::new(host.map_err(Failure::new)?);
    if let Some(read_as) = host.read_as() {
        let line = format!("{}: {read_as}", args.file.display());
        terminal::print_error(&format!("{}\n", terminal::escape(&line)));
    }

    let cannot_listen = |error| Failure::io("listen on port", args.port, &error);
    let server = Loopback::bind(args.port, host.clone(), host.changes()).map_err(cannot_listen)?;
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(1)
        .enable_all()
        .build()
        .map_err(cannot_listen)?;
    let url = server.url();
    let serving = runtime.spawn(server.serve());

    terminal::print(format!("{url}\n").as_bytes())?;
    terminal::print_error("Press Ctrl+C to stop.\n");
    if !args.no_open && open::that_detached(&url).is_err() {
        terminal::print_error("No browser could be started; open the URL above.\n");
    }

    while !ending.has_come() && !serving.is_finished() {
        host.follow();
        std::thread::sleep(POLL_INTERVAL);
    }

    let has_server_failed = serving.is_finished();
    runtime.shutdown_background();
    keep_unsaved_changes(&host)?;
    if has_server_failed {
        return Err(Failure::new("the preview's server has stopped"));
    }
    Ok(Status::Fine)
}

/// The preview ends at a signal, or when the process that started it has ended.
struct Ending {
    first_parent: Option<u32>,
    got_signal: Arc<AtomicBool>,
}

impl Ending {
    fn watch() -> Result<Self, Failure> {
        let ending = Self {
            first_parent: parent_id(),
            got_signal: Arc::default(),
        };
        for &signal in ENDING_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&ending.got_signal))
                .map_err(|error| Failure::io("catch", "signals", &error))?;
        }
        Ok(ending)
    }

    fn has_come(&self) -> bool {
        self.got_signal.load(Ordering::Relaxed) || parent_id() != self.first_parent
    }
}

/// It changes when the parent ends. Windows instead ends a console's programs with the console.
fn parent_id() -> Option<u32> {
    #[cfg(unix)]
    return Some(std::os::unix::process::parent_id());
    #[cfg(not(unix))]
    None
}
