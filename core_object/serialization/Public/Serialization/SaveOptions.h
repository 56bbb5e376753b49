#pragma once

#include "CoreTypes.h"

/** The two forms of a saved file. They hold the same information, and a load tells them apart by itself. */
enum class ESaveFormat : uint8
{
	Automatic, // JSON for a file whose name ends in .json, and otherwise binary.
	Binary,
	Json,
};

/** How to save a graph or a package: `SaveGraphToFile(Hero, "Hero.json", {.bSaveDefaults = true})`. */
struct FSaveOptions
{
	ESaveFormat Format = ESaveFormat::Automatic;

	/** Also stores what equals the archetype, so that the file keeps its values when a default changes. */
	bool bSaveDefaults = false;

	/** Stores only the properties marked SaveGame. */
	bool bSaveGameOnly = false;

	/** Leaves out editor-only properties and objects. */
	bool bCook = false;
};
