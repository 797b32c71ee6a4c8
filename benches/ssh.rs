//! Times the app through real OpenSSH behind a throttled link: `cargo bench --bench ssh`.
//!
//! With `-- local` it times only what needs no link: the first frame, and signals.
//!
//! The program is also the link. ssh starts it again as its `ProxyCommand`, with `relay KBIT MILLISECONDS COMMAND...`.

#[path = "../tests/terminal/support/mod.rs"]
mod support;

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, thread};

use rustix::process::Signal;
use support::{Server, Session, Setup, find_program, quoted};

const HEDGEROW: &str = env!("CARGO_BIN_EXE_hedgerow");
const BUSY: &str = "--seed 7 --size 400x200 --speed 20000";
const END: &str = "\x1b[F";
const SAMPLES: u32 = 15;
const PACKET: usize = 1400;

/// The same each way.
#[derive(Clone, Copy)]
struct Link {
    kbit: f64,
    round_trip: Duration,
}

impl Link {
    const fn new(kbit: f64, milliseconds: u64) -> Self {
        Self { kbit, round_trip: Duration::from_millis(milliseconds) }
    }
}

const ROWS: [(&str, Link, bool); 5] = [
    ("256 kbit/s, 100 ms", Link::new(256.0, 100), false),
    ("64 kbit/s, 300 ms", Link::new(64.0, 300), false),
    ("256 kbit/s, 100 ms, tmux", Link::new(256.0, 100), true),
    ("unthrottled, 300 ms", Link::new(f64::INFINITY, 300), false),
    ("unthrottled", Link::new(f64::INFINITY, 0), false),
];

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match &arguments[..] {
        [mode, kbit, delay, command @ ..] if mode == "relay" => {
            relay(Link::new(kbit.parse().unwrap(), delay.parse().unwrap()), command)
        }
        [mode, ..] if mode == "local" => report_local(),
        // `cargo test --all-targets` runs benchmarks too, without this flag.
        _ if arguments.iter().any(|argument| argument == "--bench") => report(),
        _ => Ok(()),
    }
}

fn report() -> io::Result<()> {
    let server = Server::new().ok_or_else(|| io::Error::other("this needs ssh, ssh-keygen and sshd"))?;
    println!("{:26}{:>8}{:>8}{:>10}{:>8}", "Link", "Median", "Worst", "Frames/s", "kB/s");
    for (name, link, in_tmux) in ROWS {
        match connect(&server, link, in_tmux) {
            Some(mut app) => println!("{name:26}{}", measure(&mut app, in_tmux)),
            None => println!("{name:26}skipped: tmux is missing"),
        }
    }
    report_local()
}

fn report_local() -> io::Result<()> {
    let (median, worst) = median_and_worst((0..SAMPLES).map(|_| launch_time()).collect());
    println!("From launch to the first frame on a local pty: median {median} ms, worst {worst} ms");
    for (work, arguments, keys) in [
        ("making and searching kruskal 8192x8192", "--size 8192x8192", END),
        ("making and editing town 1000x1000", "--size 1000x1000 --generator town", "eLmllllm"),
        ("making and painting terrain 4000x4000", "--size 4000x4000 --generator terrain", "e5LLLL"),
    ] {
        // Each signal comes later than the last, and so in another phase of the work.
        let sample = |sample| signal_time(arguments, keys, Duration::from_millis(500) * sample);
        let (restored, ended) = (0..SAMPLES).map(sample).unzip();
        let ((_, restored), (_, ended)) = (median_and_worst(restored), median_and_worst(ended));
        println!("SIGTERM while {work}: at worst, the terminal is back in {restored} ms, and it ends in {ended} ms");
    }
    Ok(())
}

fn connect(server: &Server, link: Link, in_tmux: bool) -> Option<Session> {
    let relay = format!("{} relay {} {}", quoted(env::current_exe().unwrap()), link.kbit, link.round_trip.as_millis());
    let mut command = format!("{} {BUSY}", quoted(HEDGEROW));
    if in_tmux {
        // A tmux server of its own, which ends with the connection.
        let (tmux, socket) = (quoted(find_program("tmux")?), quoted(server.home().join("tmux")));
        command = format!(r"{tmux} -u -S {socket} -f /dev/null new-session {command} \; set destroy-unattached on");
    }
    let mut app = server.connect(&relay, &command).size(200, 50).start();
    app.see("Stats");
    Some(app)
}

/// Each sample asks for a new maze, lets it flood the screen for about a second, and then times `?`.
fn measure(app: &mut Session, in_tmux: bool) -> String {
    let (mut delays, mut frames, mut bytes, mut watched) = (Vec::new(), 0, 0, 0.0);
    for sample in 0..SAMPLES {
        app.press("r");
        watch(app, Duration::from_millis(400));
        let (requests, written, start) = (app.requests, app.output.len(), Instant::now());
        // Uneven, so that the key falls at every point between two frames.
        watch(app, Duration::from_millis(600) + Duration::from_millis(7) * sample);
        frames += app.requests - requests;
        bytes += app.output.len() - written;
        watched += start.elapsed().as_secs_f64();

        let start = Instant::now();
        app.press("?");
        app.see("Keys");
        delays.push(start.elapsed());
        app.press("?");
        app.see_no("Keys");
    }
    app.press("q");
    assert_eq!(app.exit_code(), 0);
    let (median, worst) = median_and_worst(delays);
    // tmux keeps the requests that mark frames to itself.
    let rate = if in_tmux { "-".to_owned() } else { format!("{:.0}", frames as f64 / watched) };
    format!("{median:5} ms{worst:5} ms{rate:>10}{:8.1}", bytes as f64 / watched / 1e3)
}

fn launch_time() -> Duration {
    let (setup, start) = (Setup::new([HEDGEROW]), Instant::now());
    let mut app = setup.start();
    app.hold_replies();
    app.see("Stats");
    start.elapsed()
}

/// Until the terminal is restored, and until the app has saved any edits and ended.
fn signal_time(arguments: &str, keys: &str, after: Duration) -> (Duration, Duration) {
    let mut app = Setup::new([HEDGEROW].into_iter().chain(arguments.split(' '))).size(200, 50).start();
    app.see("Stats");
    app.press(keys);
    watch(&mut app, after);
    let start = Instant::now();
    app.signal(Signal::TERM);
    app.wait("the terminal to be restored", |app| app.terminal.changed_modes().is_empty());
    let restored = start.elapsed();
    app.exit_code();
    (restored, start.elapsed())
}

fn watch(app: &mut Session, time: Duration) {
    let start = Instant::now();
    app.wait("time to pass", |_| start.elapsed() >= time);
}

/// In milliseconds.
fn median_and_worst(mut samples: Vec<Duration>) -> (u128, u128) {
    samples.sort();
    (samples[samples.len() / 2].as_millis(), samples[samples.len() - 1].as_millis())
}

/// Joins standard input and output to the command's, until the command ends.
fn relay(link: Link, command: &[String]) -> io::Result<()> {
    let mut server =
        Command::new(&command[0]).args(&command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (up, down) = (server.stdin.take().unwrap(), server.stdout.take().unwrap());
    thread::spawn(move || carry(link, io::stdin(), up));
    // Past the line buffer of `Stdout`.
    carry(link, down, File::from(io::stdout().as_fd().try_clone_to_owned()?));
    server.wait().map(drop)
}

/// One direction of the link, with a queue that never fills: the worst case for a key's effect.
fn carry(link: Link, mut source: impl Read + Send + 'static, mut sink: impl Write) {
    let (queue, packets) = mpsc::channel();
    thread::spawn(move || {
        let (mut packet, mut wire_free) = ([0; PACKET], Instant::now());
        while let Ok(length @ 1..) = source.read(&mut packet) {
            wire_free = wire_free.max(Instant::now()) + Duration::from_secs_f64(length as f64 / (link.kbit * 125.0));
            let _ = queue.send((wire_free + link.round_trip / 2, packet[..length].to_vec()));
        }
    });
    for (arrival, packet) in packets {
        thread::sleep(arrival.saturating_duration_since(Instant::now()));
        if sink.write_all(&packet).is_err() {
            return;
        }
    }
}
