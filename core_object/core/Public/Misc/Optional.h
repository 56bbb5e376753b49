#pragma once

#include "Containers/ElementLayout.h"
#include "Misc/AssertionMacros.h"
#include "Templates/TypeHash.h"
#include "Templates/UnrealTemplate.h"

/** The type of NullOpt, which converts to an unset TOptional of any type. */
struct FNullOpt
{
	explicit constexpr FNullOpt(int) {}
};

inline constexpr FNullOpt NullOpt{0};

/**
 * A value or nothing. Reading one that is unset fails a check.
 * Reflection relies on its layout, `struct { T Value; bool bIsSet; }`, and on all-zero bytes being unset.
 */
template <class T>
class TOptional
{
public:
	using ElementType = T;

	constexpr TOptional()
		: Nothing()
	{
	}
	constexpr TOptional(FNullOpt)
		: Nothing()
	{
	}
	constexpr TOptional(const T& InValue)
		: Value(InValue)
		, bIsSet(true)
	{
	}
	constexpr TOptional(T&& InValue)
		: Value(static_cast<T&&>(InValue))
		, bIsSet(true)
	{
	}

	template <class... ArgTypes>
	constexpr explicit TOptional(EInPlace, ArgTypes&&... Args)
		: Value(static_cast<ArgTypes&&>(Args)...)
		, bIsSet(true)
	{
	}

	TOptional(const TOptional& Other)
		requires(std::is_copy_constructible_v<T>)
		: Nothing()
		, bIsSet(Other.bIsSet)
	{
		if (bIsSet)
		{
			::new (static_cast<void*>(&Nothing)) T(Other.Value);
		}
	}

	TOptional(TOptional&& Other) noexcept
		: Nothing()
		, bIsSet(Other.bIsSet)
	{
		if (bIsSet)
		{
			::new (static_cast<void*>(&Nothing)) T(static_cast<T&&>(Other.Value));
		}
	}

	constexpr ~TOptional()
	{
		if (bIsSet)
		{
			Value.~T();
		}
	}

	/** By value, because the source may be part of the value that it replaces. */
	TOptional& operator=(TOptional Other) noexcept
	{
		this->~TOptional();
		::new (static_cast<void*>(this)) TOptional(static_cast<TOptional&&>(Other));
		return *this;
	}

	/** Takes what converts to a T, such as a literal for a string. A number is left to the above, so `= {}` unsets. */
	template <class ArgType = T>
		requires(!std::is_scalar_v<T> && !std::is_same_v<ArgType, T>
			&& !std::is_same_v<std::remove_cvref_t<ArgType>, TOptional> && std::is_convertible_v<ArgType, T>)
	TOptional& operator=(ArgType&& Arg)
	{
		*this = TOptional(InPlace, static_cast<ArgType&&>(Arg));
		return *this;
	}

	/** Destroys any value, then constructs one. The arguments must not be part of the old value. */
	template <class... ArgTypes>
	T& Emplace(ArgTypes&&... Args)
	{
		Reset();
		::new (static_cast<void*>(&Nothing)) T(static_cast<ArgTypes&&>(Args)...);
		bIsSet = true;
		return Value;
	}

	void Reset()
	{
		if (bIsSet)
		{
			bIsSet = false;
			Value.~T();
		}
	}

	[[nodiscard]] constexpr bool IsSet() const { return bIsSet; }
	constexpr explicit operator bool() const { return bIsSet; }

	constexpr const T& GetValue() const
	{
		checkf(bIsSet, TEXT("Read a TOptional that is not set. Test IsSet() first, or use Get(Default)"));
		return Value;
	}
	constexpr T& GetValue() { return const_cast<T&>(AsConst(*this).GetValue()); }
	constexpr T& operator*() { return GetValue(); }
	constexpr const T& operator*() const { return GetValue(); }
	constexpr T* operator->() { return __builtin_addressof(GetValue()); }
	constexpr const T* operator->() const { return __builtin_addressof(GetValue()); }

	constexpr const T& Get(const T& Default) const { return bIsSet ? Value : Default; }
	constexpr T* GetPtrOrNull() { return bIsSet ? __builtin_addressof(Value) : nullptr; }
	constexpr const T* GetPtrOrNull() const { return bIsSet ? __builtin_addressof(Value) : nullptr; }

private:
	union
	{
		char Nothing;
		T Value;
	};
	bool bIsSet = false;
};

template <class T>
struct TIsTriviallyRelocatable<TOptional<T>> : TIsTriviallyRelocatable<T>
{
};

template <class T>
[[nodiscard]] constexpr bool operator==(const TOptional<T>& Left, const TOptional<T>& Right)
{
	return Left.IsSet() == Right.IsSet() && (!Left.IsSet() || *Left == *Right);
}

template <class T>
[[nodiscard]] constexpr bool operator==(const TOptional<T>& Left, const std::type_identity_t<T>& Right)
{
	return Left.IsSet() && *Left == Right;
}

template <class T>
[[nodiscard]] constexpr bool operator==(const TOptional<T>& Optional, FNullOpt)
{
	return !Optional.IsSet();
}

template <class T>
[[nodiscard]] uint32 GetTypeHash(const TOptional<T>& Optional)
{
	return Optional.IsSet() ? GetTypeHash(*Optional) : 0;
}
