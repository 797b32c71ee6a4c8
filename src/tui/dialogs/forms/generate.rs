//! `g`: generator, size, loops, seed and ends.

use super::size::{SIZE_NOTE, typed_size};
use crate::generate::GENERATORS;
use crate::tui::dialogs::dialog::Dialog;
use crate::tui::dialogs::form::{Field, Form, FormLogic};
use crate::tui::request::{GeneratorSettings, Request};

const GENERATOR: usize = 0;
const SIZE: usize = 1;
const LOOPS: usize = 2;
const SEED: usize = 3;
const ENDS: usize = 4;
const END_NAMES: [&str; 2] = ["corners", "farthest"];

pub(crate) fn generate(settings: GeneratorSettings) -> Box<dyn Dialog> {
    let fields = vec![
        Field::choice("Generator", GENERATORS.iter().map(|generator| generator.name), settings.generator.name),
        Field::text("Size", settings.size.map(|size| size.to_string()).unwrap_or_default(), "fill the pane"),
        Field::text("Loops %", settings.loops.to_string(), "0"),
        Field::text("Seed", "", "a new one"),
        Field::choice("Ends", END_NAMES, END_NAMES[usize::from(settings.farthest_ends)]),
    ];
    Form::open("New maze", "generate", fields, settings)
}

impl FormLogic for GeneratorSettings {
    fn note(&self, fields: &[Field], focus: usize) -> String {
        let generator = GENERATORS[fields[GENERATOR].index()];
        match focus {
            GENERATOR => format!("A {}. {}", generator.kind.noun(), generator.summary),
            SIZE => SIZE_NOTE.into(),
            LOOPS if generator.takes_loops => {
                "The share of dead ends to open. With loops there is more than one way.".into()
            }
            LOOPS => format!("Only wall mazes take loops, so {} ignores this.", generator.name),
            ENDS => "farthest puts the start and goal as far apart as they can be.".into(),
            _ => "The same generator, size and seed always give the same maze.".into(),
        }
    }

    fn submit(&self, fields: &[Field]) -> Result<Request, String> {
        let number = |text: &str| Some(text).filter(|text| !text.is_empty()).map(str::parse::<u64>).transpose();
        let loops = number(fields[LOOPS].typed().trim_end_matches('%').trim_end()).map(|loops| loops.unwrap_or(0));
        let settings = Self {
            generator: GENERATORS[fields[GENERATOR].index()],
            size: typed_size(&fields[SIZE])?,
            loops: loops.ok().filter(|&loops| loops <= 100).ok_or("Loops: give a whole number from 0 to 100")? as u8,
            farthest_ends: fields[ENDS].index() == 1,
            ..*self
        };
        Ok(Request::Generate(
            settings,
            number(fields[SEED].typed()).map_err(|_| "Seed: give a whole number, or nothing")?,
        ))
    }
}
