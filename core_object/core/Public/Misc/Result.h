#pragma once

#include "Containers/UnrealString.h"

#include <new>
#include <type_traits>

/**
 * Success, or a message that says what went wrong. One pointer, null on success.
 *   if (const FStatus Status = SetPropertyValue(Sword, "Title", "Old"); !Status) { Print(Status.GetError()); }
 * A function returns FStatus::Ok(), or FStatus::Errorf("'%s' has no such file", *Path).
 */
class [[nodiscard]] FStatus
{
public:
	constexpr FStatus() = default;
	FStatus(const FStatus& Other)
		: Message(Other.Message ? Allocate(*Other.Message) : nullptr)
	{
	}
	FStatus(FStatus&& Other) noexcept
		: Message(Other.Message)
	{
		Other.Message = nullptr;
	}
	FStatus& operator=(FStatus Other) noexcept
	{
		Swap(Message, Other.Message);
		return *this;
	}
	FORCEINLINE ~FStatus()
	{
		if (UNLIKELY(Message))
		{
			Free(Message);
		}
	}

	static FStatus Ok() { return {}; }
	[[gnu::cold]] static CORE_API FStatus Error(FStringView Text);
	[[gnu::cold]] static CORE_API FStatus Errorf(const TCHAR* Format, ...) ZC_PRINTF_FORMAT(1, 2);

	[[nodiscard]] bool IsOk() const { return !Message; }
	explicit operator bool() const { return LIKELY(!Message); }

	/** Empty on success. */
	[[nodiscard]] CORE_API const FString& GetError() const;

	/** The same error as "Context: error". Success stays success. */
	CORE_API FStatus WithContext(FStringView Context) const;

	/** Ends the program with the error's text, if there is one. For calls that only a programmer error can fail. */
	void Check() const
	{
		if (UNLIKELY(Message))
		{
			Fail(*Message);
		}
	}

private:
	// These take the message and not `this`, so that a status can live in a register.
	static CORE_API FString* Allocate(FStringView Text);
	static CORE_API void Free(FString* Text);
	[[noreturn]] static CORE_API void Fail(const FString& Text);

	FString* Message = nullptr;
};

/**
 * A value, or a message that says why there is none. Test it, then use * or ->:
 *   if (const TResult<float> Weight = GetPropertyValue<float>(Sword, "Stats.Weight")) { Carry(*Weight); }
 * Reading the value of a failure ends the program with the message. A function returns a T, or a failed FStatus.
 */
template <class T>
class [[nodiscard]] TResult
{
	static_assert(std::is_object_v<T>, "use FStatus for no value, and a pointer in place of a reference");

public:
	using ValueType = T;

	template <class U = T>
		requires(std::is_convertible_v<U, T> && !std::is_same_v<std::remove_cvref_t<U>, TResult>
			&& !std::is_same_v<std::remove_cvref_t<U>, FStatus>)
	TResult(U&& InValue)
		: Value(static_cast<U&&>(InValue))
	{
	}

	TResult(FStatus Failure)
		: Status(static_cast<FStatus&&>(Failure))
	{
		checkf(!Status.IsOk(), "A TResult needs a value or an error, and FStatus::Ok() is neither");
	}

	TResult(const TResult& Other)
		requires std::is_copy_constructible_v<T>
		: Status(Other.Status)
	{
		if (IsOk())
		{
			::new (static_cast<void*>(&Value)) T(Other.Value);
		}
	}

	// The error is copied: a failure that lost its message would claim to hold a value.
	TResult(TResult&& Other) noexcept
		: Status(Other.Status) // NOLINT(performance-move-constructor-init)
	{
		if (IsOk())
		{
			::new (static_cast<void*>(&Value)) T(static_cast<T&&>(Other.Value));
		}
	}

	TResult& operator=(TResult Other) noexcept
	{
		this->~TResult();
		return *::new (static_cast<void*>(this)) TResult(static_cast<TResult&&>(Other));
	}

	FORCEINLINE ~TResult()
	{
		if (IsOk())
		{
			Value.~T();
		}
	}

	[[nodiscard]] bool IsOk() const { return Status.IsOk(); }
	explicit operator bool() const { return LIKELY(IsOk()); }

	/** Empty on success. */
	[[nodiscard]] const FString& GetError() const { return Status.GetError(); }

	/** For passing a failure on: `if (!Result) { return Result.GetStatus(); }`. */
	[[nodiscard]] const FStatus& GetStatus() const { return Status; }

	T& GetValue() &
	{
		Status.Check();
		return Value;
	}
	const T& GetValue() const&
	{
		Status.Check();
		return Value;
	}

	/** By value, so that `for (int32 Roll : *Call())` does not outlive what it reads. */
	T GetValue() && { return static_cast<T&&>(GetValue()); }

	T GetValueOr(T Fallback) const& { return IsOk() ? Value : static_cast<T&&>(Fallback); }
	T GetValueOr(T Fallback) && { return static_cast<T&&>(IsOk() ? Value : Fallback); }

	T& operator*() & { return GetValue(); }
	const T& operator*() const& { return GetValue(); }
	T operator*() && { return static_cast<T&&>(GetValue()); }

	/** If T is a pointer, this reaches through it to what it points at. */
	auto operator->() { return AddressOf(GetValue()); }
	auto operator->() const { return AddressOf(GetValue()); }

private:
	template <class U>
	static auto AddressOf(U& Held)
	{
		if constexpr (std::is_pointer_v<T>)
		{
			return Held;
		}
		else
		{
			return &Held;
		}
	}

	FStatus Status;
	union
	{
		T Value; // Alive exactly while Status is a success.
	};
};
