"""The invented people whom all sites share. The first is the episode's signed-in user."""

from dataclasses import dataclass

_GIVEN = """Robin Ilse Tomasz Amara Devrim Noor Caspian Yuki Marisol Fenwick Oluchi Bram Priyanka Anselm Wren
Thaddeus Leilani Kofi Sunniva Ravindra Odalys Emeric Zainab Hollis Minh Petra Idris Calla Joaquin Saoirse
Tobiah Anouk Kwame Linnea Dashiell Farida Osric Mei Lucan Imogen""".split()  # noqa: SIM905
_FAMILY = """Tallisker Vandermolt Brezwick Okonwale Aksoyan Haddery Thornquist Morisaka Quintaverde Ashgrail
Ezendu Koppelhurst Ramaswell Drexmoor Fallowby Pellingrove Kahanui Adjemah Rosterud Chandrel Escavel
Lorrimore Qasimov Marchbank Tranwell Novacheck Belkadir Winterose Arrieval Dunmarrow Strellin Delcorte
Boatende Sjolander Crowmere Mansouret Penhallick""".split()  # noqa: SIM905
_MAIL_HOSTS = ("postbox.example", "quillmail.example", "inletmail.example")


@dataclass(frozen=True)
class Person:
    given: str
    family: str

    @property
    def name(self) -> str:
        return f"{self.given} {self.family}"

    @property
    def handle(self) -> str:
        return f"{self.given[0]}{self.family}".lower()

    @property
    def email(self) -> str:
        return f"{self.given}.{self.family}@{_MAIL_HOSTS[len(self.name) % len(_MAIL_HOSTS)]}".lower()


def _invent(count: int) -> tuple[Person, ...]:
    by_handle: dict[str, Person] = {}
    # The two lists have coprime lengths, so walking both in step never repeats a name.
    for index in range(len(_GIVEN) * len(_FAMILY)):
        person = Person(_GIVEN[index % len(_GIVEN)], _FAMILY[index % len(_FAMILY)])
        by_handle.setdefault(person.handle, person)
    return tuple(by_handle.values())[:count]


PEOPLE = _invent(160)
ME = PEOPLE[0]
