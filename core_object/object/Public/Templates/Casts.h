#pragma once

#include "UObject/Class.h"
#include "UObject/WeakObjectPtrTemplates.h"

namespace ECastCheckedType
{
/** Whether CastChecked lets null through. */
enum Type
{
	NullAllowed,
	NullChecked
};
}

namespace ZConstruct::Detail
{
template <class T>
concept CInterface = !__is_base_of(UObjectBase, T) && requires { typename T::UClassType; };

template <class TFrom, class TTo>
using TCastResult = std::conditional_t<std::is_const_v<TFrom>, const TTo, TTo>*;

[[noreturn]] COREUOBJECT_API void CastFailed(const UObject* Object, const UClass* Target);
}

/** Source as a TTo, or null if it is null or no TTo. Either side may be a class or an interface. */
template <class TTo, class TFrom>
FORCEINLINE ZConstruct::Detail::TCastResult<TFrom, TTo> Cast(TFrom* Source)
{
	static_assert(sizeof(TFrom) > 0 && sizeof(TTo) > 0, "include the headers of both types");
	using FResult = ZConstruct::Detail::TCastResult<TFrom, TTo>;
	if (!Source)
	{
		return nullptr;
	}
	if constexpr (ZConstruct::Detail::CInterface<TFrom>)
	{
		return Cast<TTo>(Source->_getUObject());
	}
	else if constexpr (ZConstruct::Detail::CInterface<TTo>)
	{
		auto* Object = const_cast<std::remove_const_t<TFrom>*>(Source);
		return static_cast<FResult>(Object->GetInterfaceAddress(TTo::UClassType::StaticClass()));
	}
	else if constexpr (__is_base_of(TTo, TFrom))
	{
		return Source;
	}
	else
	{
		using FBase = ZConstruct::Detail::TCastResult<TFrom, UObjectBaseUtility>;
		const FBase Object = Source;
		return Object->template IsA<TTo>() ? static_cast<FResult>(Object) : nullptr;
	}
}

/** As Cast, but ends the program, naming both types, where Cast would give null. */
template <class TTo, class TFrom>
ZConstruct::Detail::TCastResult<TFrom, TTo> CastChecked(
	TFrom* Source, ECastCheckedType::Type Check = ECastCheckedType::NullChecked)
{
	const auto Result = Cast<TTo>(Source);
	if (UNLIKELY(!Result && (Source || Check == ECastCheckedType::NullChecked)))
	{
		if constexpr (ZConstruct::Detail::CInterface<TTo>)
		{
			ZConstruct::Detail::CastFailed(Cast<UObject>(Source), TTo::UClassType::StaticClass());
		}
		else
		{
			ZConstruct::Detail::CastFailed(Cast<UObject>(Source), TTo::StaticClass());
		}
	}
	return Result;
}

/** Source if its class is exactly T. */
template <class T>
T* ExactCast(UObject* Source)
{
	return Source && Source->GetClass() == T::StaticClass() ? static_cast<T*>(Source) : nullptr;
}

// The same for TObjectPtr, TWeakObjectPtr and the other pointers that have Get().
template <class TTo, class TPointer>
	requires requires(const TPointer& Source) { Source.Get(); }
FORCEINLINE auto Cast(const TPointer& Source)
{
	return Cast<TTo>(Source.Get());
}

template <class TTo, class TPointer>
	requires requires(const TPointer& Source) { Source.Get(); }
auto CastChecked(const TPointer& Source, ECastCheckedType::Type Check = ECastCheckedType::NullChecked)
{
	return CastChecked<TTo>(Source.Get(), Check);
}

/** Cast, by its name in older code. */
template <class TFrom, class TTo>
struct TCastImpl
{
	static TTo* DoCast(TFrom* Source) { return Cast<TTo>(Source); }
};
