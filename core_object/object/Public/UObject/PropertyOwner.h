#pragma once

#include "UObject/Class.h"
#include "UObject/CppType.h"
#include "UObject/ObjectPtr.h"

/**
 * Something that has properties, with its type. An object pointer, a TObjectPtr and a reflected struct all convert to
 * it. For a struct whose type is known only at run time, write {ScriptStruct, Address}.
 */
template <bool bConst>
struct TPropertyOwner
{
	template <class T>
	using TPointer = std::conditional_t<bConst, const T*, T*>;

	TPropertyOwner(TPointer<UObject> Object)
		: Type(Object ? Object->GetClass() : nullptr)
		, Address(Object)
	{
	}

	TPropertyOwner(const UScriptStruct* Struct, TPointer<void> Value)
		: Type(Value ? Struct : nullptr)
		, Address(Value)
	{
	}

	template <class T>
		requires std::is_convertible_v<T*, TPointer<UObject>>
	TPropertyOwner(const TObjectPtr<T>& Object)
		: TPropertyOwner(Object.Get())
	{
	}

	template <class T>
		requires(!std::is_const_v<T> && ZConstruct::Detail::bIsReflectedStruct<T>)
	TPropertyOwner(T& Struct)
		: TPropertyOwner(StaticStruct<T>(), &Struct)
	{
	}

	template <class T>
		requires(bConst && ZConstruct::Detail::bIsReflectedStruct<T>)
	TPropertyOwner(const T& Struct)
		: TPropertyOwner(StaticStruct<T>(), &Struct)
	{
	}

	/** Null if there is no object or value. */
	const UStruct* Type;
	TPointer<void> Address;
};

using FPropertyOwner = TPropertyOwner<false>;
using FConstPropertyOwner = TPropertyOwner<true>;
