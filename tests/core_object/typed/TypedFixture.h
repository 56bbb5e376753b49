#pragma once

#include "ObjectFixture.h"
#include "Smith.h"
#include "TestFramework.h"
#include "UObject/Reflection.h"

/** Checks that a status or result is a success, and shows its error if not. */
#define CHECK_OK(...) CHECK(std::string((__VA_ARGS__).GetError()) == "")

#define CHECK_ERROR(Expression, Part) CHECK_CONTAINS((Expression).GetError(), Part)

/** A running object system with a few objects, and a log that tests can read. */
struct FTypedFixture : FObjectFixture
{
	FLogCapture Log;
	UChest* Chest = NewObject<UChest>();
	UPearl* Pearl = NewObject<UPearl>();
	USmith* Smith = NewObject<USmith>();
	UMasterSmith* Master = NewObject<UMasterSmith>();
};
