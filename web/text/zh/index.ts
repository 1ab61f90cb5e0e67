// Simplified Chinese. It was translated by a model, and no native speaker has read it yet.
import type { Catalogue } from "../en/index.ts";
import { battles } from "./battles.ts";
import { keeping } from "./keeping.ts";
import { menus } from "./menus.ts";
import { pets } from "./pets.ts";
import { phrases } from "./phrases.ts";
import { social } from "./social.ts";

export const zh: Catalogue = { ...menus, ...battles, ...keeping, pets, social, phrases };
