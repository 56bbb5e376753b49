#include "Contender.h"
#include "QtUnit.h"

#include <QMetaMethod>
#include <QMetaProperty>
#include <QVariant>

namespace
{
/** Registers the class's pointer type under each name, as qRegisterMetaType would for as many classes. */
void AddQtCopies(const std::vector<std::string>& Names)
{
	const QtPrivate::QMetaTypeInterface& Original = *QMetaType::fromType<FQtUnit*>().iface();
	static QtPrivate::QMetaTypeInterface Copies[NumClasses];
	for (int Index = 0; Index < NumClasses; ++Index)
	{
		QtPrivate::QMetaTypeInterface& Copy = Copies[Index];
		Copy.alignment = Original.alignment;
		Copy.size = Original.size;
		Copy.flags = Original.flags;
		Copy.metaObjectFn = Original.metaObjectFn;
		Copy.name = Names[Index].c_str();
		Require(QMetaType(&Copy).id() != 0, "Qt refused a type");
	}
}

int QtIntOf(const QVariant& Value)
{
	return Value.metaType() == QMetaType::fromType<int>() ? *static_cast<const int*>(Value.constData()) : -1;
}
}

FContender MakeQtContender()
{
	static const auto& Names = *new std::vector<std::string>(ClassNames(NumClasses)); // Qt keeps pointers to them.
	AddQtCopies(Names);

	static FQtUnit Unit;
	static FQtLevel8 Leaf;
	FQtUnit* Base = &Leaf;
	const QMetaObject* Type = &FQtUnit::staticMetaObject;
	const QMetaProperty Health = Type->property(Type->indexOfProperty("Health"));
	const QMetaMethod Add = Type->method(Type->indexOfMethod("Add(int,int)"));

	// QMetaObject::metacall is quicker, but checks no types.
	const auto CallAdd = [=](FQtUnit* Object)
	{
		int Sum = -1;
		Add.invoke(Object, Qt::DirectConnection, Q_RETURN_ARG(int, Sum), Q_ARG(int, 1), Q_ARG(int, 2));
		return Sum;
	};

	return {
		.Name = "Qt",
		.Get = Apply(
			&Unit, [=](FQtUnit* Object) { return QtIntOf(Health.read(Object)); }, 100),
		.Set = Apply(
			&Unit, [=, Value = QVariant(100)](FQtUnit* Object) { return Health.write(Object, Value); }, true),
		.CastToLeaf = Apply(
			Base, [](FQtUnit* Object) { return qobject_cast<FQtLevel8*>(Object); }, &Leaf),
		.CastToFirstLevel = Apply(
			Base, [](FQtUnit* Object) { return qobject_cast<FQtLevel1*>(Object); }, &Leaf),
		.CastThatFails = Apply(
			Base, [](FQtUnit* Object) { return qobject_cast<FQtStranger*>(Object); }, nullptr),
		.Call = Apply(&Unit, CallAdd, 103),
		.FindClass = LookUpEach(Names, [](const std::string& Name) { return QMetaType::fromName(Name).metaObject(); }),
		.FindProperty = LookUpEach(std::vector<const char*>(PropertyNames.begin(), PropertyNames.end()),
			[=](const char* Name) { return Type->indexOfProperty(Name) >= 0; }),
	};
}
