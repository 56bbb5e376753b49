#pragma once

#include "Misc/Result.h"
#include "UObject/PropertyOwner.h"

// Reads and writes a value by its path, such as `Stats.Rolls[Fire][1]`. A dot passes through a struct, an object
// pointer or an optional; brackets hold an array's index, a map's key or a set's element. A Getter or Setter on the way
// is used. An error says what was expected, and nothing has changed.

namespace ZConstruct::Detail
{
COREUOBJECT_API FStatus ReadPath(FConstPropertyOwner Owner, FStringView Path, const FCppType& Type, void* OutValue);
COREUOBJECT_API FStatus WritePath(FPropertyOwner Owner, FStringView Path, const FCppType& Type, const void* Value);
}

/** A copy of the value at Path. It converts to T as in SetPropertyValue. */
template <class T>
TResult<T> GetPropertyValue(FConstPropertyOwner Owner, FStringView Path)
{
	using namespace ZConstruct::Detail;
	static_assert(CppTypeOf<T>.Form != ECppForm::TextView, "a view would dangle: read an FString or a std::string");
	T Value = T();
	FStatus Status = ReadPath(Owner, Path, CppTypeOf<T>, &Value);
	return Status ? TResult<T>(MoveTemp(Value)) : TResult<T>(MoveTemp(Status));
}

/**
 * Assigns to the value at Path. Besides its own type, a number takes any number that it can hold, a string, name or
 * text takes any other or a literal, a pointer takes any pointer to an object of its class, and an optional a value.
 */
template <class T>
FStatus SetPropertyValue(FPropertyOwner Owner, FStringView Path, const T& Value)
{
	return ZConstruct::Detail::WritePath(Owner, Path, ZConstruct::Detail::CppTypeOf<T>, &Value);
}

/** The value at Path in Unreal's text form. A string on its own has no quotes. */
COREUOBJECT_API TResult<FString> GetPropertyText(FConstPropertyOwner Owner, FStringView Path);

/** Assigns from Unreal's text form. A struct's members that Text leaves out keep their values. */
COREUOBJECT_API FStatus SetPropertyText(FPropertyOwner Owner, FStringView Path, FStringView Text);
