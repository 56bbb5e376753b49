#include "Templates/TypeHash.h"

uint32 GetTypeHash(std::string_view Text)
{
	return ZConstruct::Detail::FoldHash(std::hash<std::string_view>()(Text));
}
