//! Text in HCL's native syntax, and where each of its lines was written.

use crate::report::Place;
use ferrule_files as files;
use ferrule_files::Problem;
use hcl::edit::{Span, parser, structure::Body};
use std::{ops::Range, path::Path, rc::Rc};

/// The file is parsed again for each.
const MAX_REPEATED_KEYS: usize = 100;

pub struct File {
    text: String,
    line_starts: Vec<usize>,
    origin: Origin,
}

#[derive(Clone)]
enum Origin {
    Path(Rc<str>),
    /// The last one serves for any further lines.
    Lines(Rc<[Place]>),
}

impl File {
    pub fn new(path: &Path, text: &str) -> Rc<Self> {
        Self::of(text.into(), Origin::Path(path.display().to_string().into()))
    }

    /// Text that an expression has made.
    pub fn made_at(place: Place, text: &str) -> Rc<Self> {
        Self::of(text.into(), Origin::Lines([place].into()))
    }

    fn of(text: String, origin: Origin) -> Rc<Self> {
        let line_starts =
            [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1)).collect();
        Rc::new(Self { text, line_starts, origin })
    }

    pub fn source(&self, of: &impl Span) -> &str {
        of.span().and_then(|span| self.text.get(span)).unwrap_or_default()
    }

    pub fn place(&self, of: &impl Span) -> Place {
        self.place_at(of.span().map_or(0, |span| span.start))
    }

    fn place_at(&self, offset: usize) -> Place {
        let line = self.line_starts.partition_point(|start| *start <= offset);
        match &self.origin {
            Origin::Path(name) => Place::Line(name.clone(), line),
            Origin::Lines(places) => places[line.min(places.len()) - 1].clone(),
        }
    }
}

/// A file that is put together from parts of others.
#[derive(Default)]
pub struct Composed {
    text: String,
    places: Vec<Place>,
}

impl Composed {
    pub fn write(&mut self, text: &str, place: &Place) {
        for line in text.split('\n') {
            self.text.extend([line, "\n"]);
            self.places.push(place.clone());
        }
    }

    pub fn copy(&mut self, file: &File, span: Range<usize>) {
        let mut offset = span.start;
        for line in file.text[span].split('\n') {
            self.write(line, &file.place_at(offset));
            offset += line.len() + 1;
        }
    }

    pub fn parse(self) -> Result<(Rc<File>, Body), Problem> {
        parse_text(self.text, &Origin::Lines(self.places.into()))
    }
}

pub fn parse(path: &Path) -> Result<(Rc<File>, Body), Problem> {
    let name = path.display().to_string();
    match files::read_text(path) {
        Ok(text) => parse_text(text + "\n", &Origin::Path(name.into())),
        Err(message) => Err(Problem { file: name, message, ..Problem::default() }),
    }
}

fn parse_text(mut text: String, origin: &Origin) -> Result<(Rc<File>, Body), Problem> {
    let mut repeated = 0;
    loop {
        let error = match parser::parse_body(&text) {
            Ok(body) => return Ok((File::of(text, origin.clone()), body)),
            Err(error) => error,
        };
        let offset = error.location().offset();
        // The error's own text would quote the line, which may hold a secret.
        let message = match error.message().contains("redefined object key") {
            true if repeated < MAX_REPEATED_KEYS => {
                respell_key(&mut text, offset, repeated);
                repeated += 1;
                continue;
            }
            true => format!("objects repeat more than the limit of {MAX_REPEATED_KEYS} keys"),
            false => format!("not valid HCL: {}", error.message()),
        };
        return Err(File::of(text, origin.clone()).place_at(offset).problem(None, message));
    }
}

/// Terraform takes the later of two equal keys, and the parser refuses them. So it gets another expression of the same value.
fn respell_key(text: &mut String, offset: usize, number: usize) {
    let rest = &text[offset..];
    let length = rest.len() - rest.trim_start_matches(is_in_name).len();
    if length > 0 && rest[length..].trim_start().starts_with(['=', ':']) {
        text.insert(offset + length, '"');
        text.insert(offset, '"');
    }
    text.insert_str(offset, &format!("false ? \"{number}\" : "));
}

pub fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_in_name)
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || "_-".contains(letter)
}

/// A string that has no template in it.
pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('$', "\\u0024").replace('%', "\\u0025")
}
