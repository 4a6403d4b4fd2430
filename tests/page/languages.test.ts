import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES, languageFor } from "../../web/page/words/languages";

function assertServes(language: string, tags: string): void {
  for (const tag of tags.split(" ")) assert.equal(languageFor("", [tag]), language, tag);
}

test("the region chooses the Chinese script", () => {
  assertServes("zh-Hans", "zh zh-CN zh-SG zh-MY zh-cn");
  assertServes("zh-Hant", "zh-TW zh-HK zh-MO zh-tw");
});

test("an explicit script wins over the region", () => {
  assertServes("zh-Hans", "zh-Hans zh-Hans-CN zh-Hans-HK zh-Hans-TW");
  assertServes("zh-Hant", "zh-Hant zh-Hant-TW zh-Hant-CN zh-hant-sg");
});

test("a language that we lack gets English, even if its tag starts like ours", () => {
  assertServes("en", "fr-FR zha jam ko-TW");
});

test("the first of the browser's languages that we have is used", () => {
  assert.equal(languageFor("", ["ko", "zh-TW", "zh", "en"]), "zh-Hant");
  assert.equal(languageFor("", ["ja-JP", "zh-CN"]), "ja");
});

test("the player's choice wins, unless we lack it", () => {
  assert.equal(languageFor("zh-Hant", ["zh-CN"]), "zh-Hant");
  assert.equal(languageFor("ko", ["zh-CN"]), "zh-Hans");
});

test("every language teaches with the tiles that English draws", async () => {
  const drawn = async ({ loadTeaching }: typeof LANGUAGES.en): Promise<string[][]> => {
    const { lessons, terms, examples } = (await loadTeaching()).teaching;
    return [lessons.each, terms, examples]
      .flatMap((texts) => Object.values(texts))
      .map((text) => (JSON.stringify(text).match(/\{\d+[mpsz]\}/g) ?? []).sort());
  };
  const english = await drawn(LANGUAGES.en);
  assert.ok(english.flat().includes("{45p}"));
  for (const entry of Object.values(LANGUAGES)) {
    assert.deepEqual(await drawn(entry), english, entry.name);
  }
});
