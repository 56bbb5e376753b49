#pragma once

#include "Containers/ContainersFwd.h"
#include "Containers/ElementLayout.h"
#include "Templates/Invoke.h"
#include "Templates/TypeHash.h"

#include <utility>

namespace ZConstruct::Detail
{
template <SIZE_T Index, class T>
struct TTupleField
{
	T Value;
};

template <class Indices, class... Types>
struct TTupleFields;

template <SIZE_T... Indices, class... Types>
struct TTupleFields<std::index_sequence<Indices...>, Types...> : TTupleField<Indices, Types>...
{
	constexpr TTupleFields()
		: TTupleField<Indices, Types>()...
	{
	}
	constexpr TTupleFields(EInPlace, Types&&... Values)
		: TTupleField<Indices, Types>{static_cast<Types&&>(Values)}...
	{
	}
};

template <SIZE_T Index, class T>
std::type_identity<T> TypeOfField(const TTupleField<Index, T>*);

template <SIZE_T Index, class... Types>
using TNthType =
	typename decltype(TypeOfField<Index>(DeclVal<TTupleFields<std::index_sequence_for<Types...>, Types...>*>()))::type;

template <SIZE_T Index, class T>
constexpr T& FieldAt(TTupleField<Index, T>& Field)
{
	return Field.Value;
}

template <SIZE_T Index, class T>
constexpr auto& FieldAt(const TTupleField<Index, T>& Field)
{
	return Field.Value;
}

template <SIZE_T Index, class PairType>
constexpr auto& KeyOrValue(PairType& Pair)
{
	static_assert(Index < 2, "A pair has the elements 0 and 1");
	if constexpr (Index == 0)
	{
		return Pair.Key;
	}
	else
	{
		return Pair.Value;
	}
}

template <class T, class... Types>
constexpr SIZE_T IndexOfType()
{
	static_assert((0 + ... + std::is_same_v<T, Types>) == 1, "Get<Type>() needs a tuple with exactly one of that type");
	SIZE_T Index = 0;
	(void)((std::is_same_v<T, Types> || (++Index, false)) || ...);
	return Index;
}

template <class T>
inline constexpr int32 TupleSize = INDEX_NONE;
template <class... Types>
inline constexpr int32 TupleSize<TTuple<Types...>> = sizeof...(Types);

/** Calls Function with the leading arguments and then the elements, which are rvalues if the tuple is. */
template <class Callable, class TupleType, class... ArgTypes>
constexpr decltype(auto) ApplyTuple(Callable&& Function, TupleType&& Tuple, ArgTypes&&... Leading)
{
	return [&]<SIZE_T... Indices>(std::index_sequence<Indices...>) -> decltype(auto)
	{ return ::Invoke(Function, Forward<ArgTypes>(Leading)..., Forward<TupleType>(Tuple).template Get<Indices>()...); }(
		std::make_index_sequence<TupleSize<std::remove_cvref_t<TupleType>>>());
}

template <class Callable, class TupleType, class... ArgTypes>
constexpr decltype(auto) ApplyTupleFirst(Callable&& Function, TupleType& Tuple, ArgTypes&&... Trailing)
{
	return ApplyTuple([&](auto&... Values) -> decltype(auto)
		{ return ::Invoke(Function, Values..., Forward<ArgTypes>(Trailing)...); }, Tuple);
}

template <class Other, class Self>
concept COtherTuple = TupleSize<std::remove_cvref_t<Other>> == TupleSize<Self>;
}

/** A fixed list of values of different types. Read them with Get<Index>(), Get<Type>() or a structured binding. */
template <class... Types>
struct TTuple : ZConstruct::Detail::TTupleFields<std::index_sequence_for<Types...>, Types...>
{
	constexpr TTuple() = default;
	constexpr TTuple(Types... Values)
		requires(sizeof...(Types) > 0)
		: TTuple::TTupleFields(InPlace, static_cast<Types&&>(Values)...)
	{
	}

	template <class... Others>
		requires(sizeof...(Others) == sizeof...(Types) && (std::is_convertible_v<const Others&, Types> && ...))
	constexpr TTuple(const TTuple<Others...>& Other)
		: TTuple(ZConstruct::Detail::ApplyTuple([](const Others&... Values) { return TTuple(Values...); }, Other))
	{
	}

	/** Assigns element by element, which is how Tie works. */
	template <ZConstruct::Detail::COtherTuple<TTuple> Other>
	constexpr TTuple& operator=(Other&& Source)
	{
		[&]<SIZE_T... Indices>(std::index_sequence<Indices...>)
		{ ((this->template Get<Indices>() = Forward<Other>(Source).template Get<Indices>()), ...); }(
			std::index_sequence_for<Types...>());
		return *this;
	}

	template <SIZE_T Index>
	constexpr auto& Get() &
	{
		return ZConstruct::Detail::FieldAt<Index>(*this);
	}
	template <SIZE_T Index>
	constexpr auto& Get() const&
	{
		return ZConstruct::Detail::FieldAt<Index>(*this);
	}
	template <SIZE_T Index>
	constexpr auto&& Get() &&
	{
		return static_cast<ZConstruct::Detail::TNthType<Index, Types...>&&>(Get<Index>());
	}
	template <class T>
	constexpr auto& Get()
	{
		return Get<ZConstruct::Detail::IndexOfType<T, Types...>()>();
	}
	template <class T>
	constexpr auto& Get() const
	{
		return Get<ZConstruct::Detail::IndexOfType<T, Types...>()>();
	}

	/** Calls Function with the elements after the other arguments, or before them. */
	constexpr decltype(auto) ApplyAfter(auto&& Function, auto&&... Args) const
	{
		return ZConstruct::Detail::ApplyTuple(Function, *this, static_cast<decltype(Args)>(Args)...);
	}
	constexpr decltype(auto) ApplyBefore(auto&& Function, auto&&... Args) const
	{
		return ZConstruct::Detail::ApplyTupleFirst(Function, *this, static_cast<decltype(Args)>(Args)...);
	}
};

/** TPair: a tuple of two, whose elements have names. It is laid out as `struct { K Key; V Value; }`. */
template <class K, class V>
struct TTuple<K, V>
{
	K Key;
	V Value;

	constexpr TTuple()
		: Key()
		, Value()
	{
	}
	constexpr TTuple(K InKey, V InValue)
		: Key(static_cast<K&&>(InKey))
		, Value(static_cast<V&&>(InValue))
	{
	}

	template <class OtherKey, class OtherValue>
		requires(std::is_constructible_v<K, const OtherKey&> && std::is_constructible_v<V, const OtherValue&>)
	constexpr TTuple(const TTuple<OtherKey, OtherValue>& Other)
		: Key(Other.Key)
		, Value(Other.Value)
	{
	}

	template <ZConstruct::Detail::COtherTuple<TTuple> Other>
	constexpr TTuple& operator=(Other&& Source)
	{
		Key = Forward<Other>(Source).template Get<0>();
		Value = Forward<Other>(Source).template Get<1>();
		return *this;
	}

	template <SIZE_T Index>
	constexpr auto& Get() &
	{
		return ZConstruct::Detail::KeyOrValue<Index>(*this);
	}
	template <SIZE_T Index>
	constexpr auto& Get() const&
	{
		return ZConstruct::Detail::KeyOrValue<Index>(*this);
	}
	template <SIZE_T Index>
	constexpr auto&& Get() &&
	{
		return static_cast<std::conditional_t<Index == 0, K, V>&&>(Get<Index>());
	}
	template <class T>
	constexpr auto& Get()
	{
		return Get<ZConstruct::Detail::IndexOfType<T, K, V>()>();
	}
	template <class T>
	constexpr auto& Get() const
	{
		return Get<ZConstruct::Detail::IndexOfType<T, K, V>()>();
	}

	constexpr decltype(auto) ApplyAfter(auto&& Function, auto&&... Args) const
	{
		return ::Invoke(Function, static_cast<decltype(Args)>(Args)..., Key, Value);
	}
	constexpr decltype(auto) ApplyBefore(auto&& Function, auto&&... Args) const
	{
		return ::Invoke(Function, Key, Value, static_cast<decltype(Args)>(Args)...);
	}
};

template <class... Types>
TTuple(Types...) -> TTuple<Types...>;

template <class... Types>
struct TIsTriviallyRelocatable<TTuple<Types...>>
{
	static constexpr bool Value = (TIsTriviallyRelocatable<Types>::Value && ...);
};

/** `TTupleArity<TTuple<int32, bool>>::Value` is 2. */
template <class TupleType>
struct TTupleArity
{
	static constexpr int32 Value = ZConstruct::Detail::TupleSize<std::remove_cv_t<TupleType>>;
};

template <SIZE_T Index, class TupleType>
struct TTupleElement;

/** `TTupleElement<1, TTuple<int32, bool>>::Type` is bool. */
template <SIZE_T Index, class... Types>
struct TTupleElement<Index, TTuple<Types...>>
{
	using Type = ZConstruct::Detail::TNthType<Index, Types...>;
};

template <class... Types>
[[nodiscard]] constexpr TTuple<std::decay_t<Types>...> MakeTuple(Types&&... Values)
{
	return TTuple<std::decay_t<Types>...>(Forward<Types>(Values)...);
}

/** A tuple of references, to unpack another into: `Tie(Name, Score) = FindBest();` */
template <class... Types>
[[nodiscard]] constexpr TTuple<Types&...> Tie(Types&... Variables)
{
	return TTuple<Types&...>(Variables...);
}

/** Calls Visit with each element in turn. */
template <class Callable, class TupleType>
constexpr void VisitTupleElements(Callable&& Visit, TupleType&& Tuple)
{
	ZConstruct::Detail::ApplyTuple(
		[&Visit](auto&&... Values) { (Visit(static_cast<decltype(Values)>(Values)), ...); }, Forward<TupleType>(Tuple));
}

template <class... Left, class... Right>
	requires(sizeof...(Left) == sizeof...(Right))
[[nodiscard]] constexpr bool operator==(const TTuple<Left...>& A, const TTuple<Right...>& B)
{
	return [&]<SIZE_T... Indices>(std::index_sequence<Indices...>)
	{ return ((A.template Get<Indices>() == B.template Get<Indices>()) && ...); }(std::index_sequence_for<Left...>());
}

/** Orders by the first elements that differ. */
template <class... Types>
[[nodiscard]] constexpr bool operator<(const TTuple<Types...>& A, const TTuple<Types...>& B)
{
	bool bLess = false;
	const auto Differ = [&bLess](const auto& Left, const auto& Right)
	{
		bLess = Left < Right;
		return bLess || Right < Left;
	};
	[&]<SIZE_T... Indices>(std::index_sequence<Indices...>)
	{ (void)(Differ(A.template Get<Indices>(), B.template Get<Indices>()) || ...); }(
		std::index_sequence_for<Types...>());
	return bLess;
}

template <class... Types>
[[nodiscard]] constexpr bool operator>(const TTuple<Types...>& A, const TTuple<Types...>& B)
{
	return B < A;
}

template <class... Types>
[[nodiscard]] constexpr bool operator<=(const TTuple<Types...>& A, const TTuple<Types...>& B)
{
	return !(B < A);
}

template <class... Types>
[[nodiscard]] constexpr bool operator>=(const TTuple<Types...>& A, const TTuple<Types...>& B)
{
	return !(A < B);
}

template <class... Types>
[[nodiscard]] uint32 GetTypeHash(const TTuple<Types...>& Tuple)
{
	uint32 Hash = 0;
	VisitTupleElements([&Hash](const auto& Value) { Hash = HashCombineFast(Hash, GetTypeHash(Value)); }, Tuple);
	return Hash;
}

// Structured bindings. Those of a pair bind to Key and Value without help.
template <SIZE_T Index, class TupleType>
	requires(ZConstruct::Detail::TupleSize<std::remove_cvref_t<TupleType>> > 0)
constexpr decltype(auto) get(TupleType&& Tuple)
{
	return Forward<TupleType>(Tuple).template Get<Index>();
}

template <class... Types>
	requires(sizeof...(Types) != 2)
struct std::tuple_size<TTuple<Types...>> : std::integral_constant<SIZE_T, sizeof...(Types)>
{
};

template <SIZE_T Index, class... Types>
struct std::tuple_element<Index, TTuple<Types...>>
{
	using type = ZConstruct::Detail::TNthType<Index, Types...>;
};
