#pragma once

#include "support/Text.h"

#include <span>

namespace Zht
{
/** The macros that zht looks for. */
enum class EMarker
{
	Class,
	Interface,
	Struct,
	Enum,
	Property,
	Function,
	Delegate,
	Parameter,
	Meta,
	Body
};

/** "UCLASS" for EMarker::Class. */
std::string_view GetMarkerName(EMarker Marker);

enum class ESpecifierValue
{
	None,
	Optional,
	Text,
	Identifier,
	List // One value, or several in brackets. Repeating the specifier adds to them.
};

/** One row of the table that drives parsing, flags and docs/specifiers.md. */
struct FSpecifier
{
	std::string_view Name;
	ESpecifierValue Value = ESpecifierValue::None;

	/** Flags that it sets, with '|' between them. A leading '~' makes them inherited flags that it clears. */
	std::string_view Flags = {};

	/** Key=Value pairs with '|' between them. A key alone takes the specifier's value. */
	std::string_view MetaData = {};

	/** Two different specifiers of one group contradict each other. */
	std::string_view Group = {};

	/** What it does. Empty if it only records the flags and metadata above. For a refused one, why and what to do. */
	std::string_view Effect = {};
	bool bRefused = false;
};

/** Those of one marker, without the common ones. */
std::span<const FSpecifier> GetSpecifiers(EMarker Marker);

/** Those that every marker takes. */
std::span<const FSpecifier> GetCommonSpecifiers();

/** Ignores letter case. */
const FSpecifier* FindSpecifier(EMarker Marker, std::string_view Name);
}
