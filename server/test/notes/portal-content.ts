// Invented notes in the shape of the portal's replies.

export const NOTE = "8800101";
export const KBA = "8800102";
export const LONG_NOTE = "8800103";
export const RESTRICTED_NOTE = "8800104";
/** In every address that must stay out of answers. */
export const URL_SECRET = "download-secret";

const wrapped = (fields: Record<string, string | number>): object =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, { _label: name, value }]));
const items = (...rows: object[]): object => ({ Items: rows });
const prerequisite = { Number: " 8800090 ", Title: "Lamp driver | part 1", SoftwareComponent: "ZLIGHT" };

export const notes: Record<string, object> = {
  [NOTE]: {
    Header: wrapped({
      Number: `000${NOTE}`,
      Type: "SAP Note",
      Version: 7,
      ReleasedOn: "02.11.2026",
      SAPComponentKey: "XX-LIGHT-ROT",
      SAPComponentKeyText: "Beacon rotation",
    }),
    ...wrapped({
      Title: `${NOTE} - Beacon job ends with LAMP_NOT_LIT`,
      LongText: `<h3>Symptom</h3><p>Job ZBEACON ends with LAMP_NOT_LIT. See <a href="/notes/${KBA}">the KBA</a>.</p>
        <h3>Solution</h3><pre>IF wicks &lt; 2.<br>  trim( ).<br>ENDIF.</pre>
        <p><img alt="Wiring" src="/files/wiring.png?size=2&amp;token=${URL_SECRET}"></p>`,
      ManualActions: "<p>Polish the lens.</p>",
    }),
    Validity: items({ SoftwareComponent: "ZLIGHT", From: "750", To: "758" }),
    SupportPackage: items({ SoftwareComponentVersion: "ZLIGHT 758", SupportPackage: "SAPK-75802INZLIGHT" }),
    SupportPackagePatch: items({ SoftwareComponentVersion: "LENS 9.1", SupportPackagePatch: "000044" }),
    Preconditions: items(
      { ...prerequisite, ValidFrom: "750", ValidTo: "750" },
      { ...prerequisite, ValidFrom: "758", ValidTo: "758" },
    ),
    References: { RefTo: items({ RefNumber: `000${KBA}`, RefTitle: "SAP Logon hangs in fog" }), RefBy: items() },
    Attachments: items({ FileName: "wicks.txt", URL: `https://files.example/7?token=${URL_SECRET}` }),
    Actions: { Print: { url: `https://files.example/print?token=${URL_SECRET}` } },
  },
  [KBA]: {
    ...wrapped({
      Title: "SAP Logon hangs in fog",
      LongText: "<h3>Symptom</h3><p>Sign in at accounts.sap.com asks for the password; fragmentAfterLogin is set.</p>",
    }),
    Validity: items({ Product: "Foghorn 2.0" }),
    References: null,
  },
  [LONG_NOTE]: wrapped({
    Title: "Collective note for lighthouses",
    LongText: Array.from({ length: 1500 }, (_, step) => `<p>Step ${step}: climb one more stair of the tower.</p>`).join(
      "",
    ),
  }),
};

export const searchResults: object[] = [
  {
    title: `${NOTE} - Beacon job ends with LAMP_NOT_LIT | SAP for Me`,
    excerpt: "The job ends when no wick is left.",
    raw: { mh_id: NOTE, source: ["SAP-Note"], mh_app_component: ["XX-LIGHT-ROT"] },
  },
  { title: "My week in a lighthouse", clickUri: "https://blog.example/1", raw: { mh_id: "4400001", source: "Blog" } },
  { title: `${KBA} - SAP Logon hangs in fog`, raw: { mh_id: [KBA], source: "Knowledge-Base-Article" } },
  { title: `${NOTE} - Leuchtfeuer-Job bricht ab`, raw: { mh_id: NOTE, source: "sap-note" } },
  { title: "", clickUri: `https://portal.example/sapnotes/${LONG_NOTE}`, raw: { source: "Other" } },
];

const NAVIGATION = '<nav><a href="/notes/8800999">Your most recent note, which is no search result</a></nav>';

/** An empty shell that polls for ever and draws `content` late. */
export function latePage(content: string): string {
  return `<!doctype html><title>Portal</title>${NAVIGATION}<div></div><script>
    setInterval(() => fetch("/poll?user=${URL_SECRET}"), 200);
    setTimeout(() => (document.querySelector("div").innerHTML = ${JSON.stringify(content)}), 300);
  </script>`;
}

export const notePageContent = `<article>Was this page helpful? Tell us what you think of the new design of our portal.</article>
  <div role="main"><h1>${NOTE} - Beacon job ends with LAMP_NOT_LIT</h1>
  <h3>Symptom</h3><p>Job ZBEACON ends with LAMP_NOT_LIT after a logon at dusk.</p><h3>Solution</h3><p>Trim the wick.</p>
  <a href="/print?token=${URL_SECRET}">Print</a></div>`;

export const searchPageContent = `<main><a href="/notes/${NOTE}"></a><a href="/notes/${NOTE}/E">${NOTE} - Beacon job ends</a>
  <a href="/knowledge/en/${KBA}">SAP Logon hangs in fog</a><a href="/notes/${NOTE}">Again</a>
  <a href="https://blog.example/4400001">My week in a lighthouse</a></main>`;

export const loginStub = '<html><script>document.cookie = "fragmentAfterLogin=; path=/";</script><body></body></html>';
