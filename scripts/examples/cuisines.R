# Writes web/examples/cuisines.csv from FiveThirtyEight's survey (CC BY 4.0), without the
# demographic columns. Needs conda-forge's r-fivethirtyeight. Run it from the project's root.
survey <- as.data.frame(fivethirtyeight::food_world_cup)
about_people <- c("respondent_id", "knowledge", "interest", "gender", "age", "household_income",
                  "education", "location")
cuisines <- survey[setdiff(names(survey), about_people)]
ratings <- suppressWarnings(sapply(cuisines, function(column) as.integer(as.character(column))))
colnames(ratings) <- sub(" Of ", " of ", sub(" And ", " and ", tools::toTitleCase(gsub("_", " ", names(cuisines)))))
rated <- rowSums(!is.na(ratings)) > 0
write.csv(cbind(respondent = which(rated), ratings[rated, ]), "web/examples/cuisines.csv",
          row.names = FALSE, quote = FALSE, na = "")
