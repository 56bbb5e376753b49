#pragma once

#include "UObject/Object.h"

/** A value of a struct, or a frame for a function, chosen at run time. It is hidden from the garbage collector. */
class COREUOBJECT_API FStructOnScope
{
public:
	FStructOnScope() = default;

	/** Makes and owns an initialized value. */
	explicit FStructOnScope(const UStruct* InStruct) { Initialize(InStruct); }

	/** Refers to a value that someone else owns. */
	FStructOnScope(const UStruct* InStruct, uint8* InMemory)
		: Struct(InStruct)
		, Memory(InMemory)
	{
	}

	FStructOnScope(FStructOnScope&& Other) noexcept { *this = MoveTemp(Other); }
	FStructOnScope& operator=(FStructOnScope&& Other) noexcept;
	~FStructOnScope() { Reset(); }

	/** Replaces the value with an initialized one of another type, or with none for null. */
	void Initialize(const UStruct* InStruct);
	void Reset();
	void Destroy() { Reset(); }

	bool IsValid() const { return Memory != nullptr; }
	bool OwnsStructMemory() const { return bOwnsMemory; }
	const UStruct* GetStruct() const { return Struct; }
	uint8* GetStructMemory() { return Memory; }
	const uint8* GetStructMemory() const { return Memory; }

private:
	const UStruct* Struct = nullptr;
	uint8* Memory = nullptr;
	bool bOwnsMemory = false;
};

/** An FStructOnScope whose value is a T or derives from it. */
template <class T>
class TStructOnScope : private FStructOnScope
{
public:
	using FStructOnScope::GetStruct;
	using FStructOnScope::IsValid;
	using FStructOnScope::OwnsStructMemory;
	using FStructOnScope::Reset;

	template <class TDerived, class... TArguments>
		requires(std::is_base_of_v<T, TDerived>)
	void InitializeAs(TArguments&&... Arguments)
	{
		TDerived Value(Forward<TArguments>(Arguments)...); // An argument may be the value that is replaced.
		Initialize(StaticStruct<TDerived>());
		*Cast<TDerived>() = MoveTemp(Value);
	}

	/** Copies Other's value. False, and nothing changes, if that is no T. */
	bool InitializeFrom(const FStructOnScope& Other)
	{
		const auto* Type = ::Cast<UScriptStruct>(Other.GetStruct());
		if (Other.IsValid() && !(Type && Type->IsChildOf(StaticStruct<T>())))
		{
			return false;
		}
		Initialize(Other.IsValid() ? Type : nullptr);
		if (IsValid())
		{
			Type->CopyScriptStruct(GetStructMemory(), Other.GetStructMemory());
		}
		return true;
	}

	T* Get() const { return reinterpret_cast<T*>(const_cast<uint8*>(GetStructMemory())); }
	T* operator->() const { return Get(); }
	explicit operator bool() const { return IsValid(); }

	/** Null unless the value is a TDerived. */
	template <class TDerived>
	TDerived* Cast() const
	{
		return IsValid() && GetStruct()->IsChildOf(StaticStruct<TDerived>()) ? static_cast<TDerived*>(Get()) : nullptr;
	}
};

/** A TStructOnScope<T> that holds a TDerived made from the arguments. */
template <class T, class TDerived = T, class... TArguments>
TStructOnScope<T> MakeStructOnScope(TArguments&&... Arguments)
{
	TStructOnScope<T> Result;
	Result.template InitializeAs<TDerived>(Forward<TArguments>(Arguments)...);
	return Result;
}
