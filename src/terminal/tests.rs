//! The loop on a real pty, with a program that does what the app should not. Each test starts this test binary again,
//! to run [`run_the_puppet`] alone.

use std::time::Duration;
use std::{fs, panic, process, thread};

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use rustix::process::Signal;

use super::support::{Session, Setup};
use super::*;

const PUPPET: &str = "HEDGEROW_TEST_PUPPET";

#[derive(Default)]
struct Puppet {
    keys: usize,
    /// How many keys there had been at each tick.
    keys_by_tick: Vec<usize>,
    /// Ticks to go before it writes the file `counted`.
    countdown: u32,
}

impl Program for Puppet {
    fn handle(&mut self, event: Event) {
        match event {
            Event::Key(Key::Char('p')) => panic!("first line\nsecond line"),
            Event::Key(Key::Char('w')) => {
                panic::resume_unwind(thread::spawn(|| panic!("in a worker")).join().unwrap_err())
            }
            Event::Key(Key::Char('a')) => _ = thread::spawn(process::abort),
            Event::Key(Key::Char('s')) => {
                fs::write("stuck", "").unwrap();
                loop {
                    thread::park();
                }
            }
            Event::Key(Key::Char('c')) => self.countdown = 10,
            Event::Key(_) => self.keys += 1,
            _ => {}
        }
    }

    fn tick(&mut self, _now: Duration) {
        self.keys_by_tick.push(self.keys);
        if self.countdown == 1 {
            fs::write("counted", "").unwrap();
        }
        self.countdown = self.countdown.saturating_sub(1);
    }

    fn draw(&self, buffer: &mut Buffer) -> Layers {
        let text = format!("{:?} countdown {}.", self.keys_by_tick, self.countdown);
        buffer.set_string(0, 0, format!("{} {text}", buffer.area.as_size()), Style::new());
        Layers::default()
    }

    fn is_busy(&self) -> bool {
        self.countdown > 0
    }

    fn has_quit(&self) -> bool {
        false
    }
}

#[test]
#[ignore = "the other tests run it on a pty"]
fn run_the_puppet() {
    if env::var_os(PUPPET).is_some() {
        let exit = Terminal::open().unwrap().run(&mut Puppet::default(), None).unwrap();
        fs::write("exit", format!("{exit:?}")).unwrap();
        process::exit(0);
    }
}

fn puppet() -> Session {
    let binary = env::current_exe().unwrap();
    let command = [binary.to_str().unwrap(), "terminal::tests::run_the_puppet", "--exact", "--ignored", "--nocapture"];
    let mut puppet = Setup::new(command).env(PUPPET, "1").start();
    puppet.see("80x24 [0]");
    puppet
}

#[test]
fn a_panic_on_any_thread_can_be_read_afterwards() {
    for (key, message) in [("p", "\nfirst line\nsecond line\n"), ("w", "\nin a worker\n")] {
        let mut puppet = puppet();
        puppet.press(key);
        assert_eq!(puppet.exit_code(), 101);
        puppet.assert_restored();
        assert!(
            puppet.shows("panicked at src/terminal/tests.rs") && puppet.shows(message),
            "{}",
            puppet.terminal.text()
        );
        assert_eq!(puppet.unread_input(), "");
    }
}

#[test]
fn an_abort_leaves_the_terminal_as_it_was_found() {
    let mut puppet = puppet();
    puppet.press("a");
    puppet.see("hedgerow was aborted");
    puppet.wait("the program to end", Session::has_ended);
    puppet.assert_restored();
}

#[test]
fn a_signal_or_ctrl_backslash_ends_a_program_that_is_stuck() {
    type Ending = fn(&mut Session);
    let ends: [(Ending, Signal); 2] =
        [(|puppet| puppet.signal(Signal::TERM), Signal::TERM), (|puppet| puppet.press("\x1c"), Signal::QUIT)];
    for (end, signal) in ends {
        let mut puppet = puppet();
        puppet.press("s");
        puppet.wait("it to stick", |puppet| puppet.folder().join("stuck").exists());
        end(&mut puppet);
        assert_eq!(puppet.exit_code(), 128 + signal.as_raw() as u32);
        puppet.assert_restored();
    }
}

#[test]
fn a_hang_up_returns_to_the_caller() {
    let mut puppet = puppet();
    puppet.hang_up();
    assert_eq!(puppet.exit_code(), 0);
    assert_eq!(fs::read_to_string(puppet.folder().join("exit")).unwrap(), "Hangup");
}

#[test]
fn waiting_keys_share_one_tick_and_replies_cause_none() {
    let mut puppet = puppet();
    puppet.press(&"r".repeat(50));
    puppet.see("[0, 50]");
    puppet.press("r");
    puppet.see("[0, 50, 51]");
}

#[test]
fn keys_and_ticks_go_on_while_the_terminal_takes_no_output() {
    let mut puppet = puppet();
    puppet.take_output(false);
    for _ in 0..2 {
        puppet.press("c");
        puppet.wait("ten ticks", |puppet| fs::remove_file(puppet.folder().join("counted")).is_ok());
    }
    puppet.take_output(true);
    puppet.see(&format!("{:?}", [0; 21])[..60]);
}

#[test]
fn an_absurd_size_is_cut_down() {
    let mut puppet = puppet();
    puppet.claim_size(u16::MAX, u16::MAX);
    puppet.see("1000x500");
}

#[test]
fn only_a_multiplexer_on_the_server_hides_the_link() {
    let is_blind = |names: &[&str]| is_multiplexed_over_ssh(|name| names.contains(&name));
    assert!(is_blind(&["SSH_CONNECTION", "TMUX"]) && is_blind(&["SSH_CONNECTION", "STY"]));
    assert!(!is_blind(&["SSH_CONNECTION"]) && !is_blind(&["TMUX"]));
}
