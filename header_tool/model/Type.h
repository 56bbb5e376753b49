#pragma once

#include "support/Text.h"

namespace Zht
{
struct FTypeEntry;

/** The kinds of value, named as in the runtime's EPropertyKind, each with the runtime's class or template for it. */
// clang-format off
#define ZHT_TYPE_KINDS(X) \
	X(Bool, "") \
	X(Int8, "") \
	X(Int16, "") \
	X(Int32, "") \
	X(Int64, "") \
	X(Byte, "") \
	X(UInt16, "") \
	X(UInt32, "") \
	X(UInt64, "") \
	X(Float, "") \
	X(Double, "") \
	X(Enum, "") \
	X(String, "FString") \
	X(StdString, "") \
	X(Name, "FName") \
	X(Text, "FText") \
	X(Struct, "") \
	X(Object, "TObjectPtr") \
	X(Class, "TSubclassOf") \
	X(WeakObject, "TWeakObjectPtr") \
	X(SoftObject, "TSoftObjectPtr") \
	X(SoftClass, "TSoftClassPtr") \
	X(Interface, "TScriptInterface") \
	X(Delegate, "") \
	X(MulticastDelegate, "") \
	X(Array, "TArray") \
	X(Set, "TSet") \
	X(Map, "TMap") \
	X(Optional, "TOptional")
// clang-format on

enum class ETypeKind
{
#define ZHT_KIND_ENUMERATOR(Kind, Record) Kind,
	ZHT_TYPE_KINDS(ZHT_KIND_ENUMERATOR)
#undef ZHT_KIND_ENUMERATOR
};

std::string_view GetKindName(ETypeKind Kind);

/** The type of a property or parameter, with aliases resolved. */
struct FType
{
	ETypeKind Kind = ETypeKind::Bool;

	/** A built-in type, "int32", or a template, "TArray". Empty for a raw pointer and for a user's own type. */
	std::string Name;

	/** The qualified name of the enum, struct, delegate or class that this is or points to. */
	std::string Target;
	bool bConstTarget = false;

	/** A container's inner types, or an enum's underlying integer. */
	std::vector<FType> Inner;

	/** What follows the inner types between the angle brackets, such as the length of a std::array. */
	std::string TrailingArguments;

	/** Declares Target, if it is a class or struct at namespace scope. */
	std::string ForwardDeclaration;

	/** Whether the header saw Target's definition. */
	bool bTargetDefined = true;

	/** Set by validation. It stays null for a class that no known module defines. */
	const FTypeEntry* Entry = nullptr;

	[[nodiscard]] bool IsContainer() const { return Kind >= ETypeKind::Array; }
	[[nodiscard]] bool IsPointer() const { return Kind >= ETypeKind::Object && Kind <= ETypeKind::Interface; }
	[[nodiscard]] bool IsDelegate() const
	{
		return Kind == ETypeKind::Delegate || Kind == ETypeKind::MulticastDelegate;
	}
	[[nodiscard]] bool IsStdContainer() const { return IsContainer() && Name.starts_with("std::"); }

	/** As a person writes it: "TMap<FName, game::UItem*>". */
	[[nodiscard]] std::string Display() const { return Spell(""); }

	/** As generated code writes it, so that it means the same in every scope. */
	[[nodiscard]] std::string Code() const { return Spell("::"); }

	/** Calls Visit with this type and each inner one, outermost first. */
	template <class FVisit>
	void ForEach(const FVisit& Visit) const
	{
		Visit(*this);
		for (const FType& Child : Inner)
		{
			Child.ForEach(Visit);
		}
	}

private:
	[[nodiscard]] std::string Spell(std::string_view Root) const;
};
}
