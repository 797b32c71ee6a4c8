//! When frames go. The times are simulated, so they are the same on every machine.

use std::fmt::Debug;
use std::ops::RangeBounds;

use super::simulation::{SimulatedLink, Simulation};

const FAST: SimulatedLink = SimulatedLink::new(100_000, 2);
const SLOW: SimulatedLink = SimulatedLink::new(256, 100);
const VERY_SLOW: SimulatedLink = SimulatedLink::new(64, 300);

#[track_caller]
fn assert_in<T: PartialOrd + Debug>(value: T, range: impl RangeBounds<T> + Debug) {
    assert!(range.contains(&value), "{value:?} is not in {range:?}");
}

/// Past its first seconds.
fn running(link: SimulatedLink) -> Simulation {
    let mut simulation = Simulation::new(link, None);
    simulation.run(3);
    simulation
}

#[test]
fn a_slow_link_is_kept_full_and_still_answers_keys() {
    for (link, worst) in
        [(SLOW, 230), (VERY_SLOW, 630), (SimulatedLink::new(256, 2), 120), (SimulatedLink::new(1000, 600), 850)]
    {
        let mut simulation = running(link);
        assert_in(simulation.worst_key_delay(), ..worst);
        assert_in(simulation.run(5).bytes, link.kbit * 100..);
        simulation.converge();
    }
}

#[test]
fn a_serial_line_is_not_flooded() {
    let mut simulation = running(SimulatedLink::new(10, 2));
    simulation.run(15);
    assert_in(simulation.worst_key_delay(), ..3500);
}

#[test]
fn a_fast_link_gets_every_frame_whole_however_long_it_is() {
    for round_trip in [2, 100, 300, 600] {
        let mut simulation = running(SimulatedLink::new(FAST.kbit, round_trip));
        simulation.run(2);
        let rates = simulation.run(2);
        assert_in(rates.frames, 29..=32);
        assert_in(rates.bytes, 440_000..);
        assert_in(simulation.key_delay(), ..u128::from(round_trip) + 10);
    }
}

#[test]
fn a_near_terminal_has_the_first_picture_at_once() {
    assert_in(Simulation::new(FAST, None).converge(), ..30);
}

#[test]
fn a_held_key_builds_no_backlog() {
    let mut simulation = running(VERY_SLOW);
    (0..5).for_each(|_| simulation.hold_key());
    assert_in(simulation.key_delay(), ..750);
}

#[test]
fn it_follows_a_link_that_slows_down_and_speeds_up() {
    let mut simulation = running(SimulatedLink::new(4000, 100));
    simulation.link = SLOW;
    simulation.run(5);
    assert_in(simulation.worst_key_delay(), ..230);
    simulation.link = SimulatedLink::new(4000, 100);
    simulation.run(2);
    assert_in(simulation.run(1).bytes, 400_000..);
}

#[test]
fn a_longer_route_is_not_taken_for_a_queue() {
    let mut simulation = running(SimulatedLink::new(1000, 20));
    simulation.link.round_trip_ms = 400;
    simulation.run(6);
    assert_in(simulation.run(2).bytes, 100_000..);
}

#[test]
fn nor_is_jitter() {
    let mut simulation = running(SimulatedLink { jitter_ms: 120, ..SLOW });
    assert_in(simulation.run(5).bytes, 16_000..);
    assert_in(simulation.worst_key_delay(), ..500);
}

#[test]
fn it_recovers_from_a_stall() {
    let mut simulation = running(SLOW);
    simulation.link.kbit = 0;
    simulation.run(30);
    simulation.link = SLOW;
    assert_in(simulation.key_delay(), ..1000);
    simulation.run(2);
    assert_in(simulation.run(2).bytes, 25_000..);
}

#[test]
fn lost_replies_do_not_freeze_the_screen() {
    let mut simulation = running(SimulatedLink { replies_lost: 3, ..SLOW });
    assert_in(simulation.run(5).bytes, 20_000..);
    assert_in(simulation.worst_key_delay(), ..350);
    simulation.link.replies_lost = 10;
    simulation.run(2);
    assert_in(simulation.worst_key_delay(), ..1200);
    simulation.link = SLOW;
    simulation.run(2);
    assert_in(simulation.run(2).bytes, 25_000..);
    simulation.link.replies_lost = 10;
    simulation.converge();
}

#[test]
fn a_link_that_cannot_be_measured_gets_a_fixed_rate_unless_told_another() {
    for link in [SimulatedLink { replies_lost: 10, ..SLOW }, SimulatedLink { is_multiplexed: true, ..SLOW }] {
        for (bandwidth, bytes) in [(None, 16_000), (Some(200), 25_000), (Some(8), 1000)] {
            let mut simulation = Simulation::new(link, bandwidth);
            simulation.run(5);
            assert_in(simulation.run(10).bytes, bytes * 95 / 100..bytes * 102 / 100);
            assert_in(simulation.worst_key_delay(), ..200);
            simulation.converge();
        }
    }
}

#[test]
fn bandwidth_is_a_ceiling_and_not_a_promise() {
    let mut capped = Simulation::new(FAST, Some(80));
    assert_in(capped.run(10).bytes, 9500..10_500);
    let mut hopeful = Simulation::new(SLOW, Some(10_000));
    hopeful.run(3);
    assert_in(hopeful.worst_key_delay(), ..230);
}

#[test]
fn a_true_screen_needs_no_bytes_and_no_waking() {
    let mut simulation = running(SLOW);
    assert_in(simulation.converge(), ..900);
    assert_eq!(simulation.run(5).bytes, 0);
    assert_eq!(simulation.output.next_frame(simulation.now), None);
    assert!(!simulation.output.is_owed_replies(simulation.now));
}
