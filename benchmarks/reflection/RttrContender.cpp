#include "Contender.h"
#include "PlainUnit.h"

#include <deque>
#include <rttr/registration>

namespace
{
struct FRttrUnit
{
	virtual ~FRttrUnit() = default;
	RTTR_ENABLE()
};

// clang-format off
struct FRttrLevel1 : FRttrUnit { RTTR_ENABLE(FRttrUnit) };
struct FRttrLevel2 : FRttrLevel1 { RTTR_ENABLE(FRttrLevel1) };
struct FRttrLevel3 : FRttrLevel2 { RTTR_ENABLE(FRttrLevel2) };
struct FRttrLevel4 : FRttrLevel3 { RTTR_ENABLE(FRttrLevel3) };
struct FRttrLevel5 : FRttrLevel4 { RTTR_ENABLE(FRttrLevel4) };
struct FRttrLevel6 : FRttrLevel5 { RTTR_ENABLE(FRttrLevel5) };
struct FRttrLevel7 : FRttrLevel6 { RTTR_ENABLE(FRttrLevel6) };
struct FRttrLevel8 : FRttrLevel7 { RTTR_ENABLE(FRttrLevel7) };
struct FRttrStranger : FRttrUnit { RTTR_ENABLE(FRttrUnit) };
// clang-format on

namespace Internal = rttr::detail;

// RTTR reaches a type's members through a function without arguments, so each copy needs a function of its own.
Internal::class_data* GRttrClassData[NumClasses];

template <int Index>
Internal::class_data& RttrClassData()
{
	return *GRttrClassData[Index];
}

template <int... Indices>
constexpr auto RttrClassDataGetters(std::integer_sequence<int, Indices...>)
{
	return std::array<Internal::class_data& (*)(), NumClasses>{&RttrClassData<Indices>...};
}

// The next three take the steps that rttr::registration::class_ takes, for a type that has no C++ type of its own.
// They leave out its builder objects and the constructor, so RTTR's real cost is higher.

rttr::type RegisterRttrType(int Index, const std::string& Name)
{
	static constexpr auto Getters = RttrClassDataGetters(std::make_integer_sequence<int, NumClasses>());
	GRttrClassData[Index] = new Internal::class_data(Internal::get_most_derived_info_func<FPlainUnit>(), {});
	auto Data = Internal::make_type_data<FPlainUnit>();
	Data->name = Name;
	Data->type_name = Name;
	Data->get_class_data = Getters[Index];
	rttr::type Type = Internal::create_type(Internal::get_registration_manager().add_item(std::move(Data)));
	Internal::type_register::custom_name(Type, Name);
	return Type;
}

template <class TMember>
void RegisterRttrProperty(const rttr::type& Type, const rttr::string_view& Name, TMember Member)
{
	using FWrapper = Internal::property_wrapper<Internal::member_object_ptr, TMember, void,
		rttr::access_levels::public_access, Internal::return_as_copy, Internal::set_value, 0>;
	Internal::store_item<FPlainUnit>(
		std::make_unique<FWrapper>(Name, Type, Member, std::array<Internal::metadata, 0>()));
}

template <class TMethod>
void RegisterRttrFunction(const rttr::type& Type, const rttr::string_view& Name, TMethod Method)
{
	using FParameters = decltype(Internal::create_param_infos<Internal::type_list<TMethod>, Internal::function_type>());
	using FWrapper = Internal::method_wrapper<TMethod, rttr::access_levels::public_access, Internal::default_invoke,
		Internal::default_args<>, FParameters, 0>;
	Internal::store_item<FPlainUnit>(
		std::make_unique<FWrapper>(Name, Type, Method, std::array<Internal::metadata, 0>(), FParameters()));
}

template <class TTarget>
TTarget* RttrCast(FRttrUnit* Object)
{
	return rttr::rttr_cast<TTarget*>(Object);
}
}

double StartRttrClasses(int Count)
{
	Require(Count <= NumClasses, "too many RTTR classes");
	static auto& Names = *new std::deque<std::string>(); // RTTR keeps views of them until the program ends.
	for (int Index = 0; Index < Count; ++Index)
	{
		Names.push_back(CopyName("Unit", Index));
#define ADD_NAME(Member) Names.push_back(CopyName(#Member, Index));
		FOR_EACH_PLAIN_PROPERTY(ADD_NAME)
		FOR_EACH_PLAIN_FUNCTION(ADD_NAME)
	}

	const double Seconds = ProcessorSecondsOf(
		[&]
		{
			auto Name = Names.begin();
			for (int Index = 0; Index < Count; ++Index)
			{
				const rttr::type Type = RegisterRttrType(Index, *Name++);
#define ADD_PROPERTY(Member) RegisterRttrProperty(Type, *Name++, &FPlainUnit::Member);
#define ADD_FUNCTION(Member) RegisterRttrFunction(Type, *Name++, &FPlainUnit::Member);
				FOR_EACH_PLAIN_PROPERTY(ADD_PROPERTY)
				FOR_EACH_PLAIN_FUNCTION(ADD_FUNCTION)
			}
		});

	const rttr::type Last = rttr::type::get_by_name(CopyName("Unit", Count - 1));
	Require(Last.get_properties().size() == 12 && Last.get_methods().size() == 4, "RTTR's copies are incomplete");
	Internal::get_registration_manager().set_disable_unregister();
	return Seconds;
}

FContender MakeRttrContender()
{
	StartRttrClasses(NumClasses);
#define BIND_PROPERTY(Member) .property(#Member, &FPlainUnit::Member)
#define BIND_FUNCTION(Member) .method(#Member, &FPlainUnit::Member)
	rttr::registration::class_<FPlainUnit>("Unit") FOR_EACH_PLAIN_PROPERTY(BIND_PROPERTY)
		FOR_EACH_PLAIN_FUNCTION(BIND_FUNCTION);

	static FPlainUnit Unit;
	static FRttrLevel8 Leaf;
	FRttrUnit* Base = &Leaf;
	const rttr::type Type = rttr::type::get<FPlainUnit>();
	const rttr::property Health = Type.get_property("Health");
	const rttr::method Add = Type.get_method("Add");
	const auto IntOf = [](const rttr::variant& Value) { return Value.is_type<int>() ? Value.get_value<int>() : -1; };
	static const rttr::instance Instance(Unit); // Made once, which spares each use the look-up of its class.

	return {
		.Name = "RTTR",
		.Get = Apply(
			&Instance, [=](const rttr::instance* Object) { return IntOf(Health.get_value(*Object)); }, 100),
		.Set = Apply(
			&Instance, [=](const rttr::instance* Object) { return Health.set_value(*Object, Bench::Opaque(100)); },
			true),
		.CastToLeaf = Apply(
			Base, [](FRttrUnit* Object) { return RttrCast<FRttrLevel8>(Object); }, &Leaf),
		.CastToFirstLevel = Apply(
			Base, [](FRttrUnit* Object) { return RttrCast<FRttrLevel1>(Object); }, &Leaf),
		.CastThatFails = Apply(
			Base, [](FRttrUnit* Object) { return RttrCast<FRttrStranger>(Object); }, nullptr),
		.Call = Apply(
			&Instance, [=](const rttr::instance* Object) { return IntOf(Add.invoke(*Object, 1, 2)); }, 103),
		.FindClass =
			LookUpEach(ClassNames(NumClasses), [](const std::string& Name) { return rttr::type::get_by_name(Name); }),
		.FindProperty = LookUpEach(std::vector<rttr::string_view>(PropertyNames.begin(), PropertyNames.end()),
			[=](const rttr::string_view& Name) { return Type.get_property(Name); }),
	};
}
