import type { Words } from "../en";

export const offline: Words["offline"] = {
  offline: "オフライン利用",
  preparing: "オフラインの準備中…",
  ready: "オフラインで使えます。",
  failed: "オフライン用に保存できませんでした。通信またはストレージを確認してください。",
  unsupported: "オフライン利用には https とストレージの許可が必要です。",
  fetchAll: (size) => `追加ファイルをダウンロード（${size}）`,
  extras: "和了率の計算には追加ファイルが必要です。初回の利用時に取得します。",
  fetching: "追加ファイルをダウンロード中…",
  optionalKept: "和了率用の追加ファイルも保存済みです。",
  optionalFailed: "追加ファイルを取得できませんでした。通信を確認してください。",
  optionalUnkept: "追加ファイルを保存できませんでした。ストレージを確認してください。",
  install: "Hairi をインストール",
  iosHint: "インストールするには、共有から「ホーム画面に追加」を選んでください。",
  updateReady: "新しいバージョンがあります。",
  update: "更新",
  later: "あとで",
};
