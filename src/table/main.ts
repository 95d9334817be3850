import "../../styles/table.scss";
