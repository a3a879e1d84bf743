# Writes web/examples/penguins.csv from the Palmer penguins (CC0; Gorman, Williams and Fraser, 2014,
# as packaged by Horst, Hill and Gorman). Needs conda-forge's r-palmerpenguins. Run it from the
# project's root.
penguins <- as.data.frame(palmerpenguins::penguins)
kept <- c("bill length (mm)" = "bill_length_mm", "bill depth (mm)" = "bill_depth_mm",
          "flipper (mm)" = "flipper_length_mm", "mass (g)" = "body_mass_g",
          species = "species", island = "island", sex = "sex")
number <- ave(seq_len(nrow(penguins)), penguins$species, FUN = seq_along)
write.csv(cbind(penguin = paste(penguins$species, number), setNames(penguins[kept], names(kept))),
          "web/examples/penguins.csv", row.names = FALSE, quote = FALSE, na = "")
