"""A balance report as one HTML file, which holds both languages and needs nothing else."""

from markupsafe import Markup

from tachiai.simulation.report import Report
from tachiai.text import LANGUAGES, Language
from tachiai.web.render import environment
from tachiai.web.simulation.charts import Charts
from tachiai.web.static_files import STATIC

STYLES = ("css/base.css", "css/simulation/balance.css")


def report_file(report: Report, language: Language) -> str:
    charts = Charts(report)
    bodies = {each: Markup(report_fragment(report, each)) for each in LANGUAGES}
    styles = Markup("\n".join((STATIC / name).read_text("utf-8") for name in STYLES))
    template = environment(language).get_template("simulation/report_file.html")
    return template.render(title=charts.title, styles=styles, bodies=bodies)


def report_fragment(report: Report, language: Language) -> str:
    return environment(language).get_template("simulation/report.html").render(report=report, charts=Charts(report))
