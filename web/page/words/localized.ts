import { language } from "../preferences";

/** Words in both languages. The types make sure that neither lacks one. */
export function localized<Words extends object>(en: Words, ja: NoInfer<Words>): Words {
  return new Proxy(en, { get: (_, key) => (language() === "ja" ? ja : en)[key as keyof Words] });
}

export const percent = (share: number, digits = 0): string => `${(share * 100).toFixed(digits)}%`;

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
