const CONTAINERS: Record<string, string> = { FUNC: "FUGR", CDS_STOB: "DDLS" };

/** `"FUNC GUID_CREATE SYGU"`: type, name and, if it differs, the container's name. */
function identity(object: string) {
  const [objectType, objectKey, container] = object.split(" ");
  return {
    tadirObject: CONTAINERS[objectType!] ?? objectType,
    tadirObjName: container ?? objectKey,
    objectType,
    objectKey,
  };
}

function entry(object: string, state: string, successors: string[] = [], more: object = {}) {
  const components = { softwareComponent: "S4CORE", applicationComponent: "BC-ABA" };
  return { ...identity(object), ...components, state, successors: successors.map(identity), ...more };
}

const releaseFile = (...objectReleaseInfo: object[]) => JSON.stringify({ formatVersion: "1", objectReleaseInfo });
const purchasing = { applicationComponent: "MM-PUR-PO" };
const everywhere = [
  entry("CLAS CL_ABAP_CONTEXT_INFO", "released"),
  entry("CLAS CL_ABAP_UNIT_ASSERT", "released"),
  entry("CLAS CL_AUNIT_ASSERT", "deprecated", ["CLAS CL_ABAP_UNIT_ASSERT"]),
  entry("CLAS CL_BCS", "notToBeReleased", ["CLAS CL_BCS_MAIL_MESSAGE"]),
  entry("CLAS CL_HTTP_CLIENT", "notToBeReleased", [], { successorConceptName: "Communication Targets" }),
  entry("FUNC GUID_CREATE SYGU", "notToBeReleased", ["CLAS CL_SYSTEM_UUID"]),
  entry("DTEL LAND", "released"),
  entry("TYPE ABAP", "released"),
];
const erp = [
  ...everywhere,
  entry("CLAS CL_ABAP_REGEX", "released"),
  entry("CDS_STOB I_PRODUCT", "released"),
  entry("CDS_STOB I_PURCHASEORDERAPI01", "released", [], purchasing),
  entry("BDEF I_PURCHASEORDERTP_2", "released", [], purchasing),
  entry("CDS_STOB I_PURCHASEORDERTP_2", "released", [], purchasing),
  entry("CDS_STOB I_SCHEDULE", "released", [], { applicationComponent: "MMX" }),
  entry("BDEF ABP_DRAFT_ACCESS", "notToBeReleasedStable"),
  entry("FUNC BAPI_PO_CREATE1 2012", "notToBeReleased", ["BDEF I_PURCHASEORDERTP_2"], purchasing),
  entry("FUNC OLD_READ OLDG", "notToBeReleased"),
];
const mara = entry("TABL MARA", "notToBeReleased", ["CDS_STOB I_PRODUCT", "CDS_STOB I_PRODUCTSALES"]);

export const releasedObjects = {
  id: "released-objects",
  dialect: "released-objects",
  files: ["**/*.json"],
  content: {
    "objectReleaseInfo_BTPLatest.json": releaseFile(...everywhere),
    "objectReleaseInfoLatest.json": releaseFile(...erp, mara),
    // As a Windows editor saves it.
    "objectReleaseInfo_PCELatest.json": `\uFEFF${releaseFile(...erp, mara)}\r\n`,
    "objectReleaseInfo_PCE2022.json": releaseFile(...erp),
    "objectReleaseInfo_PCE2023_1.json": releaseFile(...erp, mara),
    "objectClassifications_SAP.json": JSON.stringify({
      objectClassifications: [
        entry("CLAS CL_ABAP_REGEX", "classicAPI"),
        entry("CLAS CL_BCS", "classicAPI"),
        entry("CLAS CL_GUI_ALV_GRID", "classicAPI"),
        entry("CLAS CF_REBD_BUILDING", "noAPI", ["FUNC BAPI_RE_BU_GET_DETAIL REBD"]),
        entry("FUNC BAPI_PO_CREATE1 2012", "classicAPI", [], { labels: ["remote-enabled"] }),
        entry("FUNC RFC_READ_TABLE SDTX", "noAPI"),
        entry("FUNC OLD_READ OLDG", "noAPI"),
        entry("FUNC BAPI_REQUIREMENT_CREATE MEWR", "noAPI"),
        entry("FUNC BAPI_REQUIREMENT_GET_LIST MEWR", "classicAPI"),
      ],
    }),
    "partner/objectClassifications_ACME.json": JSON.stringify({
      objectClassifications: [{ ...identity("CLAS /ACME/CL_API"), state: "classicAPI" }],
    }),
    "partner/objectClassifications_NAMESPACE.json": '{"formatVersion": "2"}',
  },
};

const releases = [
  { ReleaseId: "1511", Description: "1511 (7.50)", Order: 30 },
  { ReleaseId: "7402", Description: "7.40 (SP02)", Order: 10 },
  { ReleaseId: "7405", Description: "7.40 (SP05)", Order: 20 },
  { ReleaseId: "2022", Description: "2022 (7.57)", Order: 40 },
];

export const featureMatrix = {
  id: "abap-feature-matrix",
  dialect: "feature-matrix",
  files: ["**/*.json"],
  content: {
    "config/releases.json": JSON.stringify(releases),
    "config/status.json": JSON.stringify([{ IconId: "x", Description: "Available", RawIcon: "✅" }]),
    "config/settings.json": JSON.stringify({ BaseRepository: "https://example.org/matrix" }),
    "content/cds.json": JSON.stringify({
      Name: "Core Data Services",
      Content: [
        {
          Text: "Define View Entity",
          GitLink: "",
          Help: "https://example.org/entity",
          Release: { 1511: "", 2022: "x" },
        },
        { Text: "Define View", GitLink: "[[BaseRepository]]/view", Help: "", Release: { 7405: "x", 2022: "o" } },
        ...Array.from({ length: 150 }, (_, at) => ({ Text: `Function ${at}`, Release: { 7402: "x" } })),
      ],
    }),
  },
};
