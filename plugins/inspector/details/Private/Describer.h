#pragma once

#include "Field.h"

namespace ZConstruct::Details
{
/** Turns an object into the JSON that the panel draws. The parts of a field are listed only if it is open. */
class FDescriber
{
public:
	/** Open is the request's list of "<id>:<path>", each with "@<first element>" if need be, or "*" for all. */
	FDescriber(FDetailsService& InService, const FString& Open);

	FWebJson DescribeObject(UObject* Object);
	FWebJson DescribeField(UObject* Object, const FFieldPlace& Place);

private:
	FWebJson DescribeMembers(UObject* Object);
	void AddMember(FWebJson& Fields, UObject* Object, const FProperty* Property, const FString& Label = {});
	void AddValue(FWebJson& Field, UObject* Object, const FFieldPlace& Place, bool bOpen);
	void AddReference(FWebJson& Field, UObject* Object, const FFieldPlace& Place, bool bOpen);
	void AddParts(FWebJson& Field, UObject* Object, const FFieldPlace& Place, int32 First);

	FDetailsService& Service;
	TMap<FString, int32> FirstElements;
	int32 NumFields = 0;
	int32 Depth = 0;
};
}
