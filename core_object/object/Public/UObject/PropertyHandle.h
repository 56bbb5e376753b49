#pragma once

#include "Misc/Result.h"
#include "UObject/PropertyOwner.h"

namespace ZConstruct::Detail
{
/** All of TPropertyHandle that does not depend on the value's type. */
struct FPropertyBinding
{
	static COREUOBJECT_API TResult<FPropertyBinding> Find(const UStruct* Owner, FStringView Path, const FCppType& Type);

	/** Whether the value is a plain member at Offset in an owner of this type. */
	FORCEINLINE bool IsDirectIn(const UStruct* Type) const
	{
		return LIKELY(Type) && LIKELY(Type == DirectOwner || Type->IsChildOf(DirectOwner));
	}

	// These serve every other case: accessors, one-bit fields, conversions and errors.
	COREUOBJECT_API FStatus Read(FConstPropertyOwner Source, const FCppType& Type, void* OutValue) const;
	COREUOBJECT_API FStatus Write(FPropertyOwner Target, const FCppType& Type, const void* Value) const;

	const UStruct* DirectOwner = nullptr; // Owner, if the value can be read and written in place as its C++ type.
	SIZE_T Offset = 0;
	const UStruct* Owner = nullptr; // The type that declares the path's first property.
	const FProperty* Property = nullptr; // The path's last.
};
}

/**
 * A property whose name and type have been checked once, for reads and writes that cost little more than a member's:
 *   const auto Weight = *TPropertyHandle<float>::Find(UItem::StaticClass(), "Stats.Weight");
 *   Weight.Set(Sword, *Weight.Get(Sword) + 1).Check();
 * Each use checks the class of the object, or the type of the struct. A handle lasts as long as its class.
 */
template <class T>
class TPropertyHandle
{
public:
	/** Every use of an empty handle is an error. */
	TPropertyHandle() = default;

	/** Path is a property, or a member of a struct in one. T is its type, or one that holds all of its values. */
	static TResult<TPropertyHandle> Find(const UStruct* Owner, FStringView Path)
	{
		const auto Found = ZConstruct::Detail::FPropertyBinding::Find(Owner, Path, Type);
		if (!Found)
		{
			return Found.GetStatus();
		}
		TPropertyHandle Handle;
		Handle.Binding = *Found;
		return Handle;
	}

	const FProperty* GetProperty() const { return Binding.Property; }

	FORCEINLINE TResult<T> Get(FConstPropertyOwner Owner) const
	{
		if (Binding.IsDirectIn(Owner.Type))
		{
			return Load(static_cast<const uint8*>(Owner.Address) + Binding.Offset);
		}
		T Value = T();
		FStatus Status = Binding.Read(Owner, Type, &Value);
		return Status ? TResult<T>(MoveTemp(Value)) : TResult<T>(MoveTemp(Status));
	}

	FORCEINLINE FStatus Set(FPropertyOwner Owner, const T& Value) const
	{
		if (Binding.IsDirectIn(Owner.Type))
		{
			Store(static_cast<uint8*>(Owner.Address) + Binding.Offset, Value);
			return FStatus::Ok();
		}
		// A copy, so that a number need not be in memory for the other branch's sake.
		const std::conditional_t<std::is_scalar_v<T>, T, const T&> Held = Value;
		return Binding.Write(Owner, Type, &Held);
	}

private:
	// Integers are copied as bytes: long and long long are one kind of property, yet may not alias each other.
	static FORCEINLINE T Load(const void* Address)
	{
		if constexpr (std::is_integral_v<T>)
		{
			T Value;
			__builtin_memcpy(&Value, Address, sizeof(T));
			return Value;
		}
		else
		{
			return *static_cast<const T*>(Address);
		}
	}

	static FORCEINLINE void Store(void* Address, const T& Value)
	{
		if constexpr (std::is_integral_v<T>)
		{
			__builtin_memcpy(Address, &Value, sizeof(T));
		}
		else
		{
			*static_cast<T*>(Address) = Value;
		}
	}

	static constexpr const ZConstruct::Detail::FCppType& Type = ZConstruct::Detail::CppTypeOf<T>;

	ZConstruct::Detail::FPropertyBinding Binding;
};
