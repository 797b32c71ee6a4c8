//! `g`: the kind of maze, then its algorithm and the rest, beside a preview.

use std::cell::RefCell;

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::size::{SIZE_NOTE, typed_size};
use crate::generate::{GENERATORS, Generator, text_mask};
use crate::progress::Progress;
use crate::render::{Theme, Tone, wrapped};
use crate::tui::dialogs::dialog::Dialog;
use crate::tui::dialogs::form::{Field, Form, FormLogic};
use crate::tui::dialogs::preview::preview;
use crate::tui::document::Document;
use crate::tui::request::{GeneratorSettings, Request};
use crate::world::{Cells, Kind, Mask, Recipe, Shape};

const KIND: usize = 0;
const ALGORITHM: usize = 1;
const OUTLINE: usize = 2;
const WORDS: usize = 3;
const SIZE: usize = 4;
const LOOPS: usize = 5;
const SEED: usize = 6;
const ENDS: usize = 7;

const OUTLINES: [&str; 5] = ["whole", "circle", "heart", "star", "words"];
/// The outline of `--mask` or `--text`, which cannot be typed here.
const GIVEN: &str = "as given";
const END_NAMES: [&str; 2] = ["usual", "farthest"];
const PREVIEW: Size = Size::new(33, 15);
const USUAL_WEAVE: u8 = 60;

/// Its name, what its generators make, its cells, whether it is woven, and what it is.
type MazeKind = (&'static str, Kind, Cells, bool, &'static str);

const KINDS: [MazeKind; 8] = [
    ("squares", Kind::Walls, Cells::Square, false, "Thin walls between squares."),
    ("hexagons", Kind::Walls, Cells::Hex, false, "Thin walls between hexagons."),
    ("triangles", Kind::Walls, Cells::Triangle, false, "Thin walls between triangles."),
    ("rings", Kind::Walls, Cells::Polar, false, "Rings of cells, with the goal at the centre."),
    ("bridges", Kind::Walls, Cells::Square, true, "Passages that cross over and under one another."),
    ("tiles", Kind::Tiles, Cells::Square, false, "A game's map, of obstacles and ground that costs more."),
    ("numbers", Kind::Jumps, Cells::Square, false, "Each cell says how far a jump from it goes."),
    ("town", Kind::Graph, Cells::Square, false, "A road map."),
];

struct GenerateForm {
    /// As they were when the form opened.
    settings: GeneratorSettings,
    previewed: RefCell<Option<(Recipe, Document)>>,
}

pub(crate) fn generate(settings: GeneratorSettings) -> Box<dyn Dialog> {
    let Shape { cells, mask, weave } = &settings.shape;
    let kind = KINDS.iter().find(|it| (it.1, it.2, it.3) == (settings.generator.kind, *cells, *weave > 0));
    let outline = mask.as_ref().map_or("", |mask| if OUTLINES.contains(&mask.name()) { mask.name() } else { GIVEN });
    let mut fields = vec![
        Field::choice("Kind", KINDS.map(|kind| kind.0), kind.map_or("", |kind| kind.0)),
        Field::choice("Algorithm", [settings.generator.name], ""),
        Field::choice("Outline", OUTLINES.into_iter().chain((outline == GIVEN).then_some(GIVEN)), outline),
        Field::text("Words", "HI", ""),
        Field::text("Size", settings.size.map(|size| size.to_string()).unwrap_or_default(), "fill the pane"),
        Field::text("Loops %", settings.loops.to_string(), "0"),
        Field::text("Seed", "", "a new one"),
        Field::choice("Ends", END_NAMES, END_NAMES[usize::from(settings.farthest_ends)]),
    ];
    let form = GenerateForm { settings, previewed: RefCell::default() };
    form.changed(&mut fields, KIND);
    Form::open("New maze", "generate", fields, form)
}

fn generator(fields: &[Field]) -> &'static Generator {
    Generator::named(fields[ALGORITHM].chosen()).unwrap_or(GENERATORS[0])
}

impl GenerateForm {
    fn shape(&self, fields: &[Field]) -> Result<Shape, String> {
        let ((_, _, cells, is_woven, _), given) = (KINDS[fields[KIND].index()], &self.settings.shape);
        let mask = match fields[OUTLINE].chosen() {
            _ if fields[OUTLINE].is_hidden => None,
            GIVEN => given.mask.clone(),
            "words" => Some(text_mask(fields[WORDS].typed()).map_err(|why| format!("Words: {why}"))?),
            name => Mask::named(name),
        };
        let weave = if given.weave > 0 { given.weave } else { USUAL_WEAVE };
        Ok(Shape { cells, mask, weave: if is_woven { weave } else { 0 } })
    }

    fn chosen(&self, fields: &[Field]) -> Result<(GeneratorSettings, Option<u64>), String> {
        let number = |text: &str| Some(text).filter(|text| !text.is_empty()).map(str::parse::<u64>).transpose();
        let loops = number(fields[LOOPS].typed().trim_end_matches('%').trim_end()).map(|loops| loops.unwrap_or(0));
        let settings = GeneratorSettings {
            generator: generator(fields),
            shape: self.shape(fields)?,
            size: typed_size(&fields[SIZE])?,
            loops: loops.ok().filter(|&loops| loops <= 100).ok_or("Loops: give a whole number from 0 to 100")? as u8,
            farthest_ends: fields[ENDS].index() == 1,
            ..self.settings
        };
        Ok((settings, number(fields[SEED].typed()).map_err(|_| "Seed: give a whole number, or nothing")?))
    }
}

impl FormLogic for GenerateForm {
    fn preview_size(&self) -> Size {
        PREVIEW
    }

    fn note(&self, fields: &[Field], focus: usize) -> String {
        match focus {
            KIND => KINDS[fields[KIND].index()].4,
            ALGORITHM => generator(fields).summary,
            OUTLINE | WORDS => "The figure that the maze fills. Parts that do not touch are joined.",
            SIZE => SIZE_NOTE,
            LOOPS => "The share of dead ends to open. With loops there is more than one way.",
            ENDS => "farthest puts the start and goal as far apart as they can be.",
            _ => "The same choices and seed always give the same maze.",
        }
        .into()
    }

    fn changed(&self, fields: &mut [Field], _focus: usize) {
        let (_, kind, cells, ..) = KINDS[fields[KIND].index()];
        fields[OUTLINE].is_hidden = kind != Kind::Walls || cells == Cells::Polar;
        fields[WORDS].is_hidden = fields[OUTLINE].is_hidden || fields[OUTLINE].chosen() != "words";
        fields[LOOPS].is_hidden = kind != Kind::Walls;
        if let Ok(shape) = self.shape(fields) {
            let able = GENERATORS.iter().filter(|generator| generator.kind == kind && generator.check(&shape).is_ok());
            fields[ALGORITHM] = Field::choice("Algorithm", able.map(|it| it.name), fields[ALGORITHM].chosen());
        }
    }

    fn preview(&self, fields: &[Field], theme: Theme) -> Vec<Line<'static>> {
        let recipe = self.chosen(fields).and_then(|(settings, seed)| {
            GeneratorSettings { size: None, ..settings }.recipe(
                Rect::from(((0, 0).into(), PREVIEW)),
                theme,
                seed.unwrap_or(1),
            )
        });
        let recipe = match recipe {
            Ok(recipe) => recipe,
            Err(why) => {
                let lines = wrapped(&why, PREVIEW.width.into()).into_iter();
                return lines.map(|line| Line::styled(line, theme.tone(Tone::Quiet))).collect();
            }
        };
        let mut previewed = self.previewed.borrow_mut();
        if previewed.as_ref().is_none_or(|(shown, _)| *shown != recipe) {
            let maze = generator(fields).build(&recipe, &Progress::default()).ok();
            *previewed = maze.map(|maze| (recipe, Document::new(maze, String::new())));
        }
        previewed.as_ref().map_or(Vec::new(), |(_, document)| preview(document, PREVIEW, theme))
    }

    fn submit(&self, fields: &[Field]) -> Result<Request, String> {
        let (settings, seed) = self.chosen(fields)?;
        if let Some(size) = settings.size {
            settings.shape.check_size(size).map_err(|error| error.to_string())?;
        }
        Ok(Request::Generate(settings, seed))
    }
}
