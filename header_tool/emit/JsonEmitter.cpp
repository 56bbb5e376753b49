#include "emit/Emit.h"

#include <nlohmann/json.hpp>

namespace Zht
{
namespace
{
using FJson = nlohmann::ordered_json;

/** Adds what every declaration has, after the caller's own keys. */
FJson Finish(FJson Object, const FDeclaration& Declaration)
{
	FJson& Flags = Object["flags"] = FJson::array();
	for (const std::string_view Flag : Declaration.Flags.GetNames())
	{
		Flags.push_back(std::string(Flag));
	}
	FJson& Specifiers = Object["specifiers"] = FJson::array();
	for (const FSpecifierUse& Use : Declaration.Specifiers)
	{
		Specifiers.push_back(std::string(Use.Name) + (Use.Value.empty() ? "" : "=") + Use.Value);
	}
	FJson& MetaData = Object["metadata"] = FJson::object();
	for (const FMetaDataPair& Pair : Declaration.MetaData)
	{
		MetaData[Pair.Key] = Pair.Value;
	}
	return Object;
}

FJson StartObject(const std::string& Name)
{
	FJson Object = FJson::object();
	Object["name"] = Name;
	return Object;
}

FJson StartType(const FTypeDeclaration& Type)
{
	FJson Object = StartObject(Type.CppName);
	Object["reflected_name"] = Type.ReflectedName;
	return Object;
}

FJson DescribeProperty(const FProperty& Property)
{
	FJson Object = StartObject(Property.Name);
	Object["type"] = Property.Decorate(Property.Type.Display());
	Object["kind"] = std::string(GetKindName(Property.bBitField ? ETypeKind::Bool : Property.Type.Kind));
	if (!Property.DefaultArgument.empty())
	{
		Object["default"] = ToUtf8(Property.DefaultArgument);
	}
	return Finish(std::move(Object), Property);
}

template <class T>
FJson DescribeEach(const std::vector<T>& Items, FJson (*Describe)(const T&))
{
	FJson Array = FJson::array();
	for (const T& Item : Items)
	{
		Array.push_back(Describe(Item));
	}
	return Array;
}

FJson DescribeSignature(FJson Object, const FFunction& Function)
{
	Object["return_type"] = Function.Return ? Function.Return->Decorate(Function.Return->Type.Display()) : "void";
	Object["parameters"] = DescribeEach(Function.Parameters, DescribeProperty);
	return Finish(std::move(Object), Function);
}

FJson DescribeFunction(const FFunction& Function)
{
	return DescribeSignature(StartObject(Function.Name), Function);
}

FJson DescribeRecord(const FHeader& Header, const FRecord& Record)
{
	FJson Object = StartType(Record);
	Object["super"] = Record.Super ? FJson(Record.Super->CppName) : FJson();
	Object["properties"] = DescribeEach(Record.Properties, DescribeProperty);
	if (Record.Kind != ERecordKind::Struct)
	{
		const FRecord& Owner = Record.Partner.empty() ? Record : *Header.FindRecord(Record.Partner);
		Object["functions"] = DescribeEach(Owner.Functions, DescribeFunction);
		FJson& Interfaces = Object["interfaces"] = FJson::array();
		for (const FRecord::FImplemented& Implemented : Record.Interfaces)
		{
			Interfaces.push_back(Implemented.Interface->CppName);
		}
	}
	return Finish(std::move(Object), Record);
}

FJson DescribeEnum(const FEnum& Enum)
{
	FJson Object = StartType(Enum);
	Object["type"] = Enum.Underlying.Display();
	FJson& Values = Object["values"] = FJson::array();
	for (const FEnumerator& Value : Enum.Values)
	{
		FJson Entry = StartObject(Value.Name);
		Entry["value"] = Enum.bUnsigned ? FJson(static_cast<unsigned long long>(Value.Value)) : FJson(Value.Value);
		Entry["metadata"] = Finish({}, Value)["metadata"];
		Values.push_back(std::move(Entry));
	}
	return Finish(std::move(Object), Enum);
}
}

std::string EmitJson(const std::vector<FHeader>& Headers)
{
	FJson Root = FJson::object();
	for (const char* Key : {"classes", "structs", "enums", "delegates"})
	{
		Root[Key] = FJson::array();
	}
	for (const FHeader& Header : Headers)
	{
		for (const FRecord& Record : Header.Records)
		{
			if (Record.Kind != ERecordKind::NativeInterface)
			{
				Root[Record.Kind == ERecordKind::Struct ? "structs" : "classes"].push_back(
					DescribeRecord(Header, Record));
			}
		}
		for (const FEnum& Enum : Header.Enums)
		{
			Root["enums"].push_back(DescribeEnum(Enum));
		}
		for (const FDelegate& Delegate : Header.Delegates)
		{
			Root["delegates"].push_back(DescribeSignature(StartType(Delegate), Delegate.Signature));
		}
	}
	return Root.dump(2, ' ', false, FJson::error_handler_t::replace) + '\n';
}
}
