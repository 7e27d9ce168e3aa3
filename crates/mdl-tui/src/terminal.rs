//! Takes the terminal over, and gives it back however the program ends.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, panic, process};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyModifiers,
};
use ratatui::crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui::crossterm::{cursor, execute};
use signal_hook::consts::SIGINT;

use crate::{Flow, Screen};

const FRAME_TIME: Duration = Duration::from_millis(33);
/// Time spent in a long search, or suspended, is not time played.
const LONGEST_TICK: Duration = Duration::from_millis(500);

/// Large enough that most frames reach the terminal in one write.
const OUTPUT_BUFFER_BYTES: usize = 1 << 16;

/// Whether the terminal has yet to be restored.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static HAS_EXIT_HOOKS: AtomicBool = AtomicBool::new(false);
static LAST_ACT: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Has this done when Ctrl+C or a signal ends the program, after the terminal is restored.
pub fn before_exit_by_signal(act: impl Fn() + Send + Sync + 'static) {
    LAST_ACT.get_or_init(|| Box::new(act));
}

/// Whether stdout is a terminal that can move its cursor.
///
/// Keys are read from it even if stdin is a pipe.
pub fn is_available() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// The terminal in raw mode, on its alternate screen, until this is dropped.
pub struct Session {
    terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
}

impl Session {
    pub fn open() -> io::Result<Self> {
        let had_exit_hooks = HAS_EXIT_HOOKS.swap(true, Ordering::SeqCst);
        if !had_exit_hooks {
            restore_on_panic_or_signal()?;
        }
        let writer = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, io::stdout());
        // It is made first, so that dropping it restores the terminal if a later step fails.
        let session = Self {
            terminal: Terminal::new(CrosstermBackend::new(writer))?,
        };
        let mut out = io::stdout().lock();
        enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(out, EnterAlternateScreen, EnableMouseCapture)?;
        Ok(session)
    }

    /// Runs the screen until it quits or asks to switch.
    pub fn run(&mut self, screen: &mut dyn Screen) -> io::Result<Flow> {
        let mut last_tick = Instant::now();
        loop {
            let now = Instant::now();
            let flow = screen.tick((now - last_tick).min(LONGEST_TICK));
            last_tick = now;
            if flow != Flow::Stay {
                return Ok(flow);
            }
            {
                // A signal must not restore the terminal in the middle of a frame.
                let _stdout_lock = io::stdout().lock();
                self.terminal.draw(|frame| screen.draw(frame))?;
            }
            // Wait a frame for the first event, then take all that are there.
            let mut wait = FRAME_TIME;
            while event::poll(wait)? {
                wait = Duration::ZERO;
                let flow = deliver(event::read()?, screen);
                if flow != Flow::Stay {
                    return Ok(flow);
                }
            }
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        _ = self.terminal.show_cursor();
        restore();
    }
}

fn deliver(event: Event, screen: &mut dyn Screen) -> Flow {
    match event {
        Event::Key(key) if key.is_release() => Flow::Stay,
        Event::Key(key) if is_ctrl_c(key) => exit_by_signal(SIGINT),
        Event::Key(key) => screen.key(key),
        Event::Mouse(mouse) => screen.mouse(mouse),
        _ => Flow::Stay,
    }
}

/// In raw mode it arrives as a key, not as a signal.
fn is_ctrl_c(key: KeyEvent) -> bool {
    key.code == KeyCode::Char('c') && key.modifiers == KeyModifiers::CONTROL
}

fn restore() {
    let mut out = io::stdout().lock();
    let was_taken = IS_TAKEN.swap(false, Ordering::SeqCst);
    if was_taken {
        // After a hang-up there is no terminal left to restore.
        _ = execute!(out, DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        _ = disable_raw_mode();
    }
}

/// Exits with the status that shells give a program ended by this signal.
fn exit_by_signal(signal: i32) -> ! {
    let _stdout_lock = io::stdout().lock();
    restore();
    if let Some(act) = LAST_ACT.get() {
        act();
    }
    process::exit(128 + signal)
}

fn restore_on_panic_or_signal() -> io::Result<()> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        restore();
        report(info);
    }));
    // On a thread, so that a signal is obeyed during a long search too.
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        std::thread::Builder::new().spawn(move || {
            if let Some(signal) = signals.forever().next() {
                exit_by_signal(signal);
            }
        })?;
    }
    Ok(())
}
