/** Words that say nothing about a topic. They are still part of phrases and names, such as FOR ALL ENTRIES. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a about also am an and any are as at be because been being but by can cannot could did do does doing don doesn for
  from had has have he her here his how i if in into is isn it its just let me might must my need of on or our
  out own please s shall she should so some such t than that the their them then there these they this those to too us
  very via vs want was way we were what whats when where whether which who whom whose why will with would you your`.split(
    /\s+/,
  ),
);
