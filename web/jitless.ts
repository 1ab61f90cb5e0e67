// zod probes for `eval` when a shape is made, which the content security policy reports. So this is imported first.
import { z } from "zod";

z.config({ jitless: true });
