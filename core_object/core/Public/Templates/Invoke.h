#pragma once

#include "Templates/UnrealTemplate.h"

namespace ZConstruct::Detail
{
template <class Class, class Target>
constexpr auto AsInstanceOf(Target&& Object) -> Target&&
	requires std::is_base_of_v<Class, std::remove_cvref_t<Target>>
{
	return static_cast<Target&&>(Object);
}

template <class Class, class Target>
constexpr auto AsInstanceOf(Target&& Pointer) -> decltype(*Pointer)
	requires(!std::is_base_of_v<Class, std::remove_cvref_t<Target>>)
{
	return *Pointer;
}
}

/** As std::invoke: calls a function, or applies a member pointer to an object or to a pointer to one. */
template <class Callable, class... ArgTypes>
constexpr auto Invoke(Callable&& Function, ArgTypes&&... Args)
	-> decltype(static_cast<Callable&&>(Function)(static_cast<ArgTypes&&>(Args)...))
{
	return static_cast<Callable&&>(Function)(static_cast<ArgTypes&&>(Args)...);
}

template <class Member, class Class, class Target, class... ArgTypes>
	requires std::is_function_v<Member>
constexpr decltype(auto) Invoke(Member Class::* Method, Target&& Object, ArgTypes&&... Args)
{
	return (ZConstruct::Detail::AsInstanceOf<Class>(Forward<Target>(Object)).*Method)(Forward<ArgTypes>(Args)...);
}

template <class Member, class Class, class Target>
	requires(!std::is_function_v<Member>)
constexpr decltype(auto) Invoke(Member Class::* Field, Target&& Object)
{
	return (ZConstruct::Detail::AsInstanceOf<Class>(Forward<Target>(Object)).*Field);
}
