#pragma once

#include "Serialization/LoadReport.h"
#include "UObject/ObjectFwd.h"

/** How to load a graph or a package: `LoadGraphFromFile<UHero>("Hero.json", {.Report = &Report})`. */
struct FLoadOptions
{
	/**
	 * Where the top-level objects go. For a graph the default is the transient package. For a package it is the package
	 * of that name, and another UPackage gives a second, separate copy of the contents.
	 */
	UObject* Outer = nullptr;

	/** Without a report, what is dropped is logged as a warning. */
	FLoadReport* Report = nullptr;

	/** Fails instead of dropping anything. */
	bool bStrict = false;

	/** Unless it is empty, a file that would create an object of any class but these and their subclasses fails. */
	TArray<const UClass*> AllowedClasses = {};

	/** If false, a reference to another package is kept only if its object is in memory already. */
	bool bLoadOtherPackages = true;

	/** The most memory that a file may ask for in objects and container elements. */
	int64 MaxMemory = 4ll << 30;

	/** What errors and the report call the bytes or text, when there is no file. */
	FString SourceName = TEXT("<memory>");
};
