//! Compares `ferrule convert` with `tofu console` on random expressions.

use anyhow::{Context, Result, ensure};
use ferrule_sandbox::{Scratch, Tofu};
use serde_json::Value;
use std::{collections::HashMap, env, fs, path::Path, process::Command};

const COUNT: usize = 3000;

/// Each line is a type, and then forms of an expression of it. `@S` stands for another of the type `S`.
/// The forms of a type's first line hold no others.
const GRAMMAR: &str = r#"
S "" ¦ "a" ¦ "Ab c" ¦ " a,b " ¦ "é/ü" ¦ "10" ¦ "-1.5" ¦ "true" ¦ "a\nb" ¦ "x-y_z" ¦ "<&>"
S "${@S}-${@N}" ¦ "%{if @B}${@S}%{else}n%{endif}" ¦ "%{for x in @L}${x};%{endfor}" ¦ (@B ? @S : @N)
S lower(@S) ¦ upper(@S) ¦ title(@S) ¦ trimspace(@S) ¦ chomp(@S) ¦ strrev(@S) ¦ trim(@S, @S) ¦ indent(@I, @S)
S trimprefix(@S, @S) ¦ trimsuffix(@S, @S) ¦ substr(@S, @I, @I) ¦ replace(@S, @S, @S) ¦ join(@S, @L)
S basename(@S) ¦ dirname(@S) ¦ urlencode(@S) ¦ base64encode(@S) ¦ md5(@S) ¦ sha1(@S) ¦ sha256(@S) ¦ base64sha512(@S)
S format("%5s|%-5s|%.2s", @S, @S, @S) ¦ format("%d %03d %+d %x", @I, @I, @I, @I) ¦ format("%f %.1f %7.2f", @N, @N, @N)
S format("%v %q %t", @A, @S, @B) ¦ jsonencode(@A) ¦ yamlencode(@A) ¦ tostring(@A) ¦ coalesce(@S, @S) ¦ uuidv5("dns", @S)
S element(@L, @I) ¦ @L[@I] ¦ lookup(@M, @S, @S) ¦ one(@L) ¦ try(@M[@S], @S) ¦ regex("[a-z]+", @S)
S cidrsubnet("10.0.0.0/16", @I, @I) ¦ cidrhost("10.1.2.0/28", @I) ¦ cidrnetmask("10.0.0.0/${@I}")
S formatdate("YYYY-MM-DD hh:mm EEE MMM", timeadd("2024-02-28T23:30:00Z", "${@N}h"))
I 0 ¦ 1 ¦ 2 ¦ 3 ¦ 8 ¦ -1 ¦ -3
I length(@S) ¦ length(@L) ¦ length(@M) ¦ floor(@N) ¦ ceil(@N) ¦ signum(@I) ¦ index(@L, @S) ¦ (@I % 3) ¦ parseint(@S, 16)
N 0 ¦ 1 ¦ 7 ¦ -2 ¦ 0.5 ¦ 2.25 ¦ 1000
N @I ¦ (@N + @N) ¦ (@N - @N) ¦ (@N * @N) ¦ (@N / 4) ¦ abs(@N) ¦ min(@N, @N) ¦ max(@N, @I) ¦ sum([@N, @N]) ¦ tonumber(@S)
B true ¦ false
B !@B ¦ (@B && @B) ¦ (@B || @B) ¦ (@N < @N) ¦ (@A == @A) ¦ contains(@L, @S) ¦ startswith(@S, @S) ¦ strcontains(@S, @S)
B can(@A) ¦ alltrue([@B, @B]) ¦ anytrue([for x in @L : x == @S]) ¦ tobool(@S)
L [] ¦ ["a"] ¦ ["b", "a", "b"] ¦ ["", "10", "9"]
L [@S, @S] ¦ split(@S, @S) ¦ concat(@L, @L) ¦ distinct(@L) ¦ compact(@L) ¦ sort(@L) ¦ reverse(@L) ¦ slice(@L, @I, @I)
L keys(@M) ¦ values(@M) ¦ flatten([@L, [@L]]) ¦ tolist(toset(@L)) ¦ coalescelist(@L, @L) ¦ (@B ? @L : @L)
L [for x in @L : upper(x) if x != @S] ¦ [for k, v in @M : "${k}=${v}"] ¦ formatlist("%s:%s", @L, @S) ¦ regexall("[a-c]", @S)
L tolist(setunion(@L, @L)) ¦ tolist(setsubtract(@L, @L)) ¦ tolist(setintersection(@L, @L)) ¦ matchkeys(@L, @L, @L)
M {} ¦ { a = "b" } ¦ { b = "1", a = "2", b = "3" }
M { (@S) = @S } ¦ merge(@M, @M) ¦ tomap(@M) ¦ zipmap(@L, @L) ¦ { for x in @L : x => @S } ¦ (@B ? @M : @M)
A null ¦ 1 ¦ "1"
A @S ¦ @N ¦ @B ¦ @L ¦ @M ¦ [@A, @A] ¦ { k = @A } ¦ range(@I) ¦ chunklist(@L, @I) ¦ setproduct(@L, @L) ¦ toset(@L)
A transpose({ a = @L, b = @L }) ¦ { for x in @L : x => x... } ¦ jsondecode(@S) ¦ csvdecode("a,b\n${@I},${@S}")
"#;

pub fn compare(ferrule: &Path) -> Result<()> {
    let mut seed = env::var("FERRULE_SEED").map_or(Ok(1), |seed| seed.parse())?;
    let draw = |number| {
        let expression = expression(['S', 'A'][number % 2], 3, &mut seed);
        format!("try(jsonencode({expression}), \"refused\")")
    };
    let expressions = Vec::from_iter((0..COUNT).map(draw));
    let (theirs, own) = (by_tofu(&expressions)?, by_ferrule(ferrule, &expressions)?);
    let differences =
        expressions.iter().zip(&theirs).enumerate().filter_map(|(number, (text, theirs))| {
            let own = own.get(&number).filter(|own| *own != theirs)?;
            Some(format!("{text}\n  OpenTofu: {theirs}\n  Ferrule:  {own}\n"))
        });
    let differences = String::from_iter(differences);
    ensure!(differences.is_empty(), "the evaluators disagree:\n{differences}");
    let (declined, refused) =
        (COUNT - own.len(), own.values().filter(|value| *value == "refused").count());
    ensure!(declined * 20 <= COUNT, "Ferrule leaves out {declined} of {COUNT} expressions");
    println!(
        "{} expressions agree, of which both refuse {refused}. Ferrule leaves out {declined}.",
        own.len()
    );
    Ok(())
}

fn expression(ty: char, depth: usize, seed: &mut u64) -> String {
    let lines = GRAMMAR.lines().filter_map(|line| line.strip_prefix(ty));
    let lines = lines.take(if depth == 0 { 1 } else { usize::MAX });
    let forms = Vec::from_iter(lines.flat_map(|line| line.split('¦')));
    *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    let mut parts = forms[(*seed >> 33) as usize % forms.len()].trim().split('@');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| {
        let inner = expression(part.as_bytes()[0].into(), depth - 1, seed);
        format!("{text}({inner}){}", &part[1..])
    })
}

fn by_tofu(expressions: &[String]) -> Result<Vec<Value>> {
    let tofu = Tofu::new("")?;
    let [main, question] = ["main.tf", "question"].map(|name| tofu.folder().join(name));
    fs::write(main, format!("locals {{\n  all = [\n{}\n]\n}}\n", expressions.join(",\n")))?;
    fs::write(&question, "jsonencode(local.all)\n")?;
    let printed =
        tofu.command(&["console", "-no-color"]).stdin(fs::File::open(question)?).output()?;
    let quoted = String::from_utf8(printed.stdout)?.replace("$${", "${").replace("%%{", "%{");
    let text: String = serde_json::from_str(&quoted)
        .with_context(|| String::from_utf8_lossy(&printed.stderr).into_owned())?;
    Ok(serde_json::from_str(&text)?)
}

/// By position. It lacks those that Ferrule says it cannot evaluate exactly.
fn by_ferrule(ferrule: &Path, expressions: &[String]) -> Result<HashMap<usize, Value>> {
    let scratch = Scratch::new()?;
    let blocks = expressions.iter().enumerate().map(|(number, text)| {
        format!("resource \"aws_ssm_parameter\" \"p{number}\" {{\n name = \"{number}\"\n type = \"String\"\n insecure_value = {text}\n}}\n")
    });
    // One file may repeat only so many keys.
    for (number, blocks) in Vec::from_iter(blocks).chunks(50).enumerate() {
        fs::write(scratch.path().join(format!("{number}.tf")), blocks.concat())?;
    }
    let printed = Command::new(ferrule).arg("convert").arg(scratch.path()).output()?;
    ensure!(printed.status.code() != Some(1), "{}", String::from_utf8_lossy(&printed.stderr));
    let documents = String::from_utf8(printed.stdout)?;
    let mut values = HashMap::new();
    for document in documents.split("\n---\n") {
        let fields = serde_saphyr::from_str::<Value>(document)?["spec"]["forProvider"].take();
        if let Some((name, value)) = fields["name"].as_str().zip(fields.get("value")) {
            values.insert(name.parse()?, value.clone());
        }
    }
    Ok(values)
}
