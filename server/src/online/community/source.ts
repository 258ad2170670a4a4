import { unescape } from "node:querystring";
import { UserError } from "../../../../shared/src/errors.ts";
import type { LiveSource } from "../../live/live-source.ts";
import { ownUrl, whyTurnedOff } from "../../live/site.ts";
import { communitySite } from "../sites.ts";
import { isMessageId, messageIdOf } from "./liql.ts";
import { ID_PREFIX, searchPosts } from "./search.ts";
import { fetchThread } from "./thread.ts";

const URL_PREFIX = `${ID_PREFIX}url-`;

export const communitySource: LiveSource = {
  id: communitySite.id,
  label: communitySite.label,
  weight: 0.7,
  ranked: false,
  enabled: (context) => !whyTurnedOff(communitySite, context),
  async search({ query }, call) {
    const { posts, notes } = await searchPosts({ query, limit: 30, minKudos: 0 }, call);
    const hits = posts.map(({ id, title, url, snippet, postTime }) => {
      return { id, title, url, snippet, source: communitySite.id, score: 0, details: { postTime } };
    });
    return { hits, notes };
  },
  owns: (id, context) => id.startsWith(ID_PREFIX) || Boolean(ownUrl(communitySite, id, context)),
  async fetch(id, call) {
    const link = id.startsWith(URL_PREFIX) ? unescape(id.slice(URL_PREFIX.length)) : id;
    const url = ownUrl(communitySite, link, call.context);
    const messageId = (url ? messageIdOf(url) : id.slice(ID_PREFIX.length)) ?? "";
    if (!isMessageId(messageId)) {
      throw new UserError("A SAP Community post is named by community-<number> or by its URL on community.sap.com.");
    }
    return fetchThread(messageId, call);
  },
};
