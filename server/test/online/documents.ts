import { GUIDE, INDEXED_LOIO } from "./replies.ts";

const topic = (loio: string, title: string, text: string) => `<!-- loio${loio} -->\n\n# ${title}\n\n${text}\n`;

export const SOURCES = [
  {
    id: "platform",
    dialect: "dita",
    url: { rule: "help", base: "https://help.sap.com/docs/", guides: [{ folder: "", path: `BTP/${GUIDE}` }] },
    content: {
      "destinations.md": topic(
        INDEXED_LOIO,
        "Create a Destination",
        "Create an HTTP destination in the cockpit to reach a remote system.",
      ),
      "certificates.md": topic(
        "d4".repeat(16),
        "Destination Certificates",
        "Upload a certificate so that a destination can use mutual TLS.",
      ),
      "quota.md": topic(
        "e5".repeat(16),
        "Assign Quota",
        "Entitlements give a subaccount its quota of each service plan.",
      ),
    },
  },
];
