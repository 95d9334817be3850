/** The only thread that loads OpenCV. */
import { expose } from "comlink";
import { findCorners } from "./corners/find.ts";
import { openCvReady } from "./opencv.ts";
import { straighten } from "./straighten.ts";
import { tracePiece } from "./trace/trace.ts";

const jobs = { ready: (): Promise<void> => openCvReady, findCorners, straighten, tracePiece };

export type Jobs = typeof jobs;

// If OpenCV fails to start, as when memory is short, it only rejects a promise. Reporting that notifies the page.
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));

expose(jobs);
