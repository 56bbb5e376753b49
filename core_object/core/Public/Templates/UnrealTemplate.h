#pragma once

#include "CoreTypes.h"

#include <initializer_list>
#include <type_traits>

/** As std::move, but refuses a constant, which would be copied without a word. */
template <class T>
[[nodiscard]] constexpr std::remove_reference_t<T>&& MoveTemp(T&& Value) noexcept
{
	static_assert(!std::is_const_v<std::remove_reference_t<T>>, "MoveTemp of a const value would copy it");
	return static_cast<std::remove_reference_t<T>&&>(Value);
}

/** As std::move. */
template <class T>
[[nodiscard]] constexpr std::remove_reference_t<T>&& MoveTempIfPossible(T&& Value) noexcept
{
	return static_cast<std::remove_reference_t<T>&&>(Value);
}

/** Makes a copy to pass to a function that takes an rvalue. */
template <class T>
[[nodiscard]] constexpr T CopyTemp(const T& Value)
{
	return Value;
}

/** As std::forward. */
template <class T>
[[nodiscard]] constexpr T&& Forward(std::remove_reference_t<T>& Value) noexcept
{
	return static_cast<T&&>(Value);
}

template <class T>
[[nodiscard]] constexpr T&& Forward(std::remove_reference_t<T>&& Value) noexcept
{
	return static_cast<T&&>(Value);
}

template <class T>
[[nodiscard]] constexpr const T& AsConst(T& Value) noexcept
{
	return Value;
}

/** Converts only where C++ would do so unasked. */
template <class T>
[[nodiscard]] constexpr T ImplicitConv(std::type_identity_t<T> Value)
{
	return Value;
}

/** As std::declval. */
template <class T>
T&& DeclVal();

template <class T>
constexpr void Swap(T& A, T& B)
{
	T Held(static_cast<T&&>(A));
	A = static_cast<T&&>(B);
	B = static_cast<T&&>(Held);
}

/** Swaps two values. It is not std::exchange. */
template <class T>
constexpr void Exchange(T& A, T& B)
{
	Swap(A, B);
}

/** The first element of a contiguous container, a C array or an initializer list. */
template <class T>
	requires requires(T& Range) { Range.GetData(); }
constexpr auto GetData(T&& Range)
{
	return Range.GetData();
}

template <class T>
	requires(
		requires(T& Range) { Range.data(); } && !requires(T& Range) { Range.GetData(); })
constexpr auto GetData(T&& Range)
{
	return Range.data();
}

template <class T, SIZE_T Count>
constexpr T* GetData(T (&Range)[Count])
{
	return Range;
}

template <class T>
constexpr const T* GetData(std::initializer_list<T> Range)
{
	return Range.begin();
}

/** The number of elements in anything that GetData accepts. */
template <class T>
	requires(
		requires(const T& Range) { Range.Num(); } || requires(const T& Range) { Range.size(); })
constexpr auto GetNum(const T& Range)
{
	if constexpr (requires { Range.Num(); })
	{
		return Range.Num();
	}
	else
	{
		return Range.size();
	}
}

template <class T, SIZE_T Count>
constexpr SIZE_T GetNum(const T (&)[Count])
{
	return Count;
}

/** Sets a variable for the length of a scope, then puts its old value back. */
template <class T, class AssignedType = T>
class TGuardValue
{
public:
	[[nodiscard]] TGuardValue(T& InVariable, const AssignedType& NewValue)
		: Variable(InVariable)
		, Original(InVariable)
	{
		Variable = NewValue;
	}
	~TGuardValue() { Variable = Original; }
	UE_NONCOPYABLE(TGuardValue)

	const AssignedType& GetOriginalValue() const { return Original; }
	const AssignedType& operator*() const { return Original; }

private:
	T& Variable;
	AssignedType Original;
};

/** Adds one to a counter for the length of a scope. */
template <class T>
class TScopeCounter
{
public:
	[[nodiscard]] explicit TScopeCounter(T& InCounter)
		: Counter(InCounter)
	{
		++Counter;
	}
	~TScopeCounter() { --Counter; }
	UE_NONCOPYABLE(TScopeCounter)

private:
	T& Counter;
};

/** A base class that forbids copying. */
class FNoncopyable
{
public:
	UE_NONCOPYABLE(FNoncopyable)

protected:
	FNoncopyable() = default;
	~FNoncopyable() = default;
};

namespace ZConstruct::Detail
{
template <class T, SIZE_T Count>
char (&OneBytePerElement(const T (&)[Count]))[Count];
}

/** The length of a C array. It does not compile for a pointer. */
#define UE_ARRAY_COUNT(Array) (sizeof(::ZConstruct::Detail::OneBytePerElement(Array)))

#define STRUCT_OFFSET(Struct, Member) offsetof(Struct, Member)

/** Sets a variable until the end of the scope, even a bit field. */
#define FGuardValue_Bitfield(Variable, NewValue) \
	const ::ZConstruct::Detail::TRestorer UE_JOIN(Z_Restorer, __LINE__){ \
		[&, Z_Original = Variable] { Variable = Z_Original; }}; \
	Variable = NewValue

namespace ZConstruct::Detail
{
template <class FunctionType>
struct TRestorer
{
	~TRestorer() { Restore(); }
	FunctionType Restore;
};
template <class FunctionType>
TRestorer(FunctionType) -> TRestorer<FunctionType>;
}

/** A key and a value, compared by key. */
template <class KeyType, class ValueType>
struct TKeyValuePair
{
	constexpr TKeyValuePair(KeyType InKey = {}, ValueType InValue = {})
		: Key(MoveTemp(InKey))
		, Value(MoveTemp(InValue))
	{
	}
	constexpr bool operator==(const TKeyValuePair& Other) const { return Key == Other.Key; }
	constexpr bool operator<(const TKeyValuePair& Other) const { return Key < Other.Key; }

	KeyType Key;
	ValueType Value;
};

/** Turns an order round. */
template <class Predicate>
struct TReversePredicate
{
	constexpr bool operator()(const auto& A, const auto& B) const { return Less(B, A); }

	Predicate Less;
};

/** Gives its argument back: the projection of an algorithm that has none. */
struct FIdentityFunctor
{
	template <class T>
	constexpr T&& operator()(T&& Value) const
	{
		return static_cast<T&&>(Value);
	}
};

template <class To, class From>
[[nodiscard]] constexpr To BitCast(const From& Value)
{
	return __builtin_bit_cast(To, Value);
}

template <class T>
[[nodiscard]] constexpr T StaticCast(auto&& Value)
{
	return static_cast<T>(Value);
}
