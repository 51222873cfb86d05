//! The report in Prometheus's text format. Every metric is a gauge.

use gridsmith_ops::stats::Report;

/// Prometheus has all times in seconds.
const SECONDS_A_DAY: f64 = 86_400.0;

/// The lines of each metric, which must stand together under its description.
struct Metrics<'a> {
    bank: &'a str,
    families: Vec<(&'static str, Vec<String>)>,
}

impl Metrics<'_> {
    fn add(&mut self, (name, help): (&'static str, &str), labels: &[(&str, &str)], value: f64) {
        let escaped =
            |text: &str| text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
        let labels = [("bank", self.bank)].into_iter().chain(labels.iter().copied());
        let labels: Vec<_> =
            labels.map(|(key, text)| format!("{key}=\"{}\"", escaped(text))).collect();
        let at = self.families.iter().position(|family| family.0 == name).unwrap_or_else(|| {
            let heading = format!("# HELP gridsmith_{name} {help}\n# TYPE gridsmith_{name} gauge");
            self.families.push((name, vec![heading]));
            self.families.len() - 1
        });
        self.families[at].1.push(format!("gridsmith_{name}{{{}}} {value}", labels.join(",")));
    }
}

pub fn metrics(report: &Report, low: usize) -> String {
    let mut all = Metrics { bank: &report.bank, families: Vec::new() };
    all.add(("running_low", "Reasons for which stats --check would fail."), &[], low as f64);
    all.add(("stale_puzzles", "Puzzles graded by an earlier grader."), &[], report.stale as f64);
    all.add(("unrated_puzzles", "Classic puzzles with no se."), &[], report.unrated as f64);
    for (variant, level) in
        report.variants.iter().flat_map(|v| v.levels.iter().map(move |l| (v, l)))
    {
        let count = level.count;
        let states = [
            ("stock", count.unpublished),
            ("published", count.published),
            ("retired", count.retired),
        ];
        for (state, count) in states {
            let labels = [("variant", variant.variant), ("level", &level.name), ("state", state)];
            all.add(("puzzles", "Puzzles in the bank."), &labels, count as f64);
        }
    }
    for (number, target) in (1..).zip(&report.targets) {
        // Two targets can read alike, and a collector refuses a repeated series.
        let number = format!("{number}");
        let labels = [("number", &*number), ("target", &target.target)];
        all.add(
            ("target_stock", "Unpublished puzzles that suit it."),
            &labels,
            target.in_stock as f64,
        );
        if let Some(wanted) = target.stock {
            all.add(("target_wanted", "The stock that it should have."), &labels, wanted as f64);
        }
    }
    for publication in &report.publications {
        let labels = [("publication", &*publication.name), ("kind", publication.kind)];
        all.add(
            ("publication_puzzles", "Puzzles that it has."),
            &labels,
            publication.puzzles as f64,
        );
        all.add(
            ("publication_released", "Puzzles that readers have."),
            &labels,
            publication.released as f64,
        );
        if let Some(schedule) = &publication.schedule {
            let ahead = ("schedule_ahead_seconds", "How far it runs from today with no gap.");
            all.add(ahead, &labels[..1], f64::from(schedule.days_ahead) * SECONDS_A_DAY);
            let stock = ("schedule_stock_seconds", "How much further the stock could take it.");
            all.add(stock, &labels[..1], schedule.days_of_stock as f64 * SECONDS_A_DAY);
        }
    }
    for (name, time) in [
        ("last_good_night_timestamp_seconds", report.last_good.night),
        ("last_good_verify_timestamp_seconds", report.last_good.verify),
        ("last_good_backup_timestamp_seconds", report.last_good.backup),
    ] {
        let seconds = time.unwrap_or_default().as_second();
        all.add((name, "When it last succeeded, or 0 if it never has."), &[], seconds as f64);
    }
    if let Some(run) = report.runs.last() {
        let figures = [
            (("last_fill_timestamp_seconds", "When it started."), run.started.as_second() as f64),
            (("last_fill_added", "Puzzles that it stored."), run.added as f64),
            (("last_fill_short", "Puzzles that its targets still lacked."), run.short as f64),
            (("last_fill_per_second", "Its rate."), run.per_second),
            (
                ("last_fill_finished", "1 unless it was cut short."),
                (run.ending == "finished").into(),
            ),
        ];
        figures.into_iter().for_each(|(metric, value)| all.add(metric, &[], value));
    }
    all.families.into_iter().flat_map(|(_, lines)| lines).collect::<Vec<_>>().join("\n")
}
